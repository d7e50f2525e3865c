#include "core/cluster/cluster_plan.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/dyads/study/study.h"
#include "core/io/model_file.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace tiescope {

namespace {

constexpr ModelFormat planFormat{"tiescope-cluster-run", 1};

QString getPlanPath(const QString& runDirectory) {
    return QDir(runDirectory).filePath("run.json");
}

QJsonObject readPlanFile(const QString& runDirectory) {
    return readModelFile(getPlanPath(runDirectory), planFormat, Text::tr("The file is not the plan of a cluster run."));
}

QString toAbsolutePath(const QString& path) {
    return path.isEmpty() ? path : QFileInfo(path).absoluteFilePath();
}

QJsonObject serializeNetworkOptions(const NetworkOptions& options) {
    QJsonObject json{{"score", options.score}, {"model", toAbsolutePath(options.modelPath)}};
    if (const auto* rule = std::get_if<ThresholdRule>(&options.threshold)) {
        json["threshold"] = getThresholdRules()[toIndex(*rule)].key;
    } else if (const auto* value = std::get_if<double>(&options.threshold)) {
        json["threshold"] = *value;
    }
    return json;
}

NetworkOptions parseNetworkOptions(const QJsonObject& json, const QJsonObject& planJson) {
    NetworkOptions options{.score = json["score"].toString(),
                           .modelPath = json["model"].toString(),
                           .outputPath = planJson["out"].toString(),
                           .usesPseudonyms = planJson["pseudonyms"].toBool()};
    const auto rule = std::ranges::find(getThresholdRules(), json["threshold"].toString(), &ThresholdRuleInfo::key);
    if (rule != getThresholdRules().end()) {
        options.threshold = rule->rule;
    } else if (json["threshold"].isDouble()) {
        options.threshold = json["threshold"].toDouble();
    }
    return options;
}

/// Serializes everything that the shard files depend on, including a hash of the input data.
QJsonObject serializeClusterWork(const ClusterPlan& plan, const RunContext& context) {
    QJsonObject json{{"project", toAbsolutePath(plan.projectPath)},
                     {"shards", static_cast<int>(plan.shardCount)},
                     {"seed", QString::number(plan.seed)}};
    Fingerprint inputHash;
    if (const auto* options = std::get_if<NetworkOptions>(&plan.work)) {
        json["network"] = serializeNetworkOptions(*options);
        const TiesData ties(plan.projectPath, context);
        inputHash.addBytes(ties.getLogSummary().fingerprint.toStdString());
        inputHash.addBytes(QJsonDocument(toJson(Report{.provenance = ties.makeProvenance()})).toJson().toStdString());
        inputHash.addBytes(
            QJsonDocument(options->modelPath.isEmpty() ? ties.savedModel() : readCombinedModel(options->modelPath))
                .toJson()
                .toStdString());
    } else {
        json["extraction"] = toJson(std::get<ExtractionSettings>(plan.work));
        inputHash.addBytes(requireStudy(plan.projectPath, context).listInputFiles().join('\n').toStdString());
    }
    json["data"] = inputHash.toHex();
    return json;
}

} // namespace

QString prepareRunDirectory(const ClusterPlan& plan, const QString& runDirectory, const RunContext& context) {
    const QJsonObject work = serializeClusterWork(plan, context);
    Fingerprint workHash;
    workHash.addBytes(QJsonDocument(work).toJson().toStdString());
    QString absoluteDirectory = toAbsolutePath(
        runDirectory.isEmpty() ? plan.projectPath + "-cluster-" + workHash.toHex().left(8) : runDirectory);
    if (QFile::exists(getPlanPath(absoluteDirectory)) && readPlanFile(absoluteDirectory)["work"] != work) {
        throw Error(
            {absoluteDirectory},
            Text::tr("The directory holds a run with other data or options. Choose another folder with --folder."));
    }
    QDir().mkpath(absoluteDirectory);
    const auto* network = std::get_if<NetworkOptions>(&plan.work);
    writeModelFile({{"work", work},
                    {"out", network != nullptr ? toAbsolutePath(network->outputPath) : QString()},
                    {"pseudonyms", network != nullptr && network->usesPseudonyms},
                    {"sbatch_options", QJsonArray::fromStringList(plan.sbatchOptions)},
                    {"job_options", QJsonArray::fromStringList(plan.jobOptions)}},
                   planFormat, getPlanPath(absoluteDirectory), {});
    return absoluteDirectory;
}

ClusterPlan readClusterPlan(const QString& runDirectory, const RunContext& context) {
    const QJsonObject planJson = readPlanFile(runDirectory);
    const QJsonObject work = planJson["work"].toObject();
    ClusterPlan plan{.projectPath = work["project"].toString(),
                     .shardCount = static_cast<std::size_t>(std::clamp<int>(work["shards"].toInt(), 1, maxShardCount)),
                     .seed = work["seed"].toString().toULongLong(),
                     .sbatchOptions = planJson["sbatch_options"].toVariant().toStringList(),
                     .jobOptions = planJson["job_options"].toVariant().toStringList()};
    if (work.contains("network")) {
        plan.work = parseNetworkOptions(work["network"].toObject(), planJson);
    } else {
        plan.work = parseExtractionSettings(work["extraction"].toObject());
    }
    if (serializeClusterWork(plan, context) != work) {
        throw Error({plan.projectPath},
                    Text::tr("The project's data have changed since this run was planned. Start a new run."));
    }
    return plan;
}

} // namespace tiescope
