#include "core/dyads/modeling/trained_model.h"

#include "core/base/text.h"
#include "core/dyads/modeling/protocols.h"
#include "core/dyads/study/rating_scale.h"
#include "core/io/model_file.h"
#include "core/learn/learner.h"
#include "core/learn/model_json.h"
#include "core/stats/summaries.h"

#include <QJsonArray>

namespace tiescope {

namespace {

constexpr ModelFormat dyadModelFormat{"tiescope-dyad-model", 1};

TrainedModel parseTrainedModel(const QJsonObject& json) {
    const qsizetype kind = getModelKeys().indexOf(json["kind"].toString());
    const qsizetype task = getTaskKeys().indexOf(json["task"].toString());
    std::vector<ModelInput> inputs;
    std::vector<FeatureRecord> records;
    for (const auto& stored : json["inputs"].toArray()) {
        const QJsonObject input = stored.toObject();
        inputs.push_back({input["feature"].toString(), input["category"].toString(), input["of_partner"].toBool()});
        if (input.contains("record")) {
            records.push_back(parseFeatureRecord(input["record"].toObject()));
        }
    }
    const Interval ratingRange{json["rating_min"].toDouble(), json["rating_max"].toDouble()};
    if (kind < 0 || task < 0 || inputs.empty() || (!records.empty() && records.size() != inputs.size())) {
        throw CorruptModelError();
    }
    return {json["set"].toString(),
            static_cast<ModelKind>(kind),
            static_cast<Task>(task),
            json["lowest_high"].toDouble(),
            inputs,
            imputerFromJson(json["imputer"].toObject(), std::ssize(inputs)),
            modelFromJson(json["model"].toObject(), std::ssize(inputs)),
            records,
            ratingRange.low < ratingRange.high ? std::optional(ratingRange) : std::nullopt};
}

/// Sets the indicators in `rawInputs` to NaN in rows whose category did not occur in training.
void maskUnknownCategories(Eigen::MatrixXd& rawInputs, const TrainedModel& model, const Study& study) {
    const std::vector<std::optional<std::size_t>> partners = study.findPartnerRows();
    for (std::size_t index = 0; index < model.records.size(); ++index) {
        const ModelInput& input = model.inputs[index];
        const StudyFeature& feature = *study.findFeature(input.feature);
        const QStringList categories =
            input.isPartnerFeature ? study.makePartnerFeature(feature, partners).categories : feature.categories;
        for (Eigen::Index row = 0; row < categories.size(); ++row) {
            if (!model.records[index].categories.contains(categories[row])) {
                rawInputs(row, static_cast<Eigen::Index>(index)) = qQNaN();
            }
        }
    }
}

} // namespace

Interval TrainedModel::computeInputBounds(std::size_t index) const {
    if (!records.empty()) {
        const Interval range = records[index].range;
        return {range.low - 3 * (range.high - range.low), range.high + 3 * (range.high - range.low)};
    }
    // Without a recorded range, the margin must allow for the rare values of a sparse feature.
    const auto column = static_cast<Eigen::Index>(index);
    const double margin = imputer.standardDeviations[column] > 0 && inputs[index].category.isEmpty()
                              ? 50 * imputer.standardDeviations[column]
                              : qInf();
    return {imputer.means[column] - margin, imputer.means[column] + margin};
}

Eigen::VectorXd TrainedModel::predictStudy(const Study& study) const {
    Eigen::MatrixXd rawInputs = buildInputMatrix(study, inputs, makeIndexSequence(study.rows.size()));
    maskUnknownCategories(rawInputs, *this, study);
    Eigen::VectorXd predicted = predict(model, imputer.standardizeAndImpute(rawInputs));
    if (task == Task::Regress && ratingRange) {
        predicted = predicted.cwiseMax(ratingRange->low).cwiseMin(ratingRange->high);
    }
    predicted = rawInputs.array().isNaN().rowwise().all().select(qQNaN(), predicted);
    for (std::size_t index = 0; index < inputs.size(); ++index) {
        const Interval bounds = computeInputBounds(index);
        const Eigen::ArrayXd values = rawInputs.col(static_cast<Eigen::Index>(index));
        predicted = (values < bounds.low || values > bounds.high).select(qQNaN(), predicted);
    }
    return predicted;
}

TrainedModel trainDyadModel(const Design& design, const QString& set, ModelKind kind, Task task, std::uint64_t seed,
                            const RunContext& context) {
    if (!supportsTask(kind, task)) {
        throw Error(Text::tr("The lasso only regresses, and naive Bayes only classifies."), ErrorHint::Usage);
    }
    const Design subset = design.restrictToSet(set);
    if (!subset.supportsTask(task)) {
        throw Error(Text::tr("The set %1 has values in %L2 rated rows of %L3 dyads. A model needs at least %4 dyads, "
                             "whose ratings or classes differ.")
                        .arg(set)
                        .arg(subset.size())
                        .arg(subset.groupCount())
                        .arg(Design::minDyadCount));
    }
    const Stage stage(context, Text::tr("Training the model"), 0);
    const RowList rows = makeIndexSequence(subset.size());
    const Eigen::VectorXd& ratings = subset.target(Task::Regress);
    TrainedModel trained{set, kind, task, design.highClassThreshold(), design.getSetInputs(set)};
    Random random(seed);
    Eigen::MatrixXd masked = imputeInformativeMissingValues(subset.buildMatrix(trained.inputs), ratings, rows, random);
    if (set == "best") {
        const std::vector<ModelInput> candidateInputs = std::exchange(trained.inputs, {});
        const Dataset data{fitImputer(masked, rows, false, context).standardizeAndImpute(masked), ratings,
                           subset.groups()};
        const std::vector<std::uint32_t> columns = selectFeatures(data, rows, random, context);
        std::ranges::transform(columns, std::back_inserter(trained.inputs),
                               [&](std::uint32_t column) { return candidateInputs[column]; });
        masked = masked(Eigen::all, columns).eval();
    }
    trained.imputer = fitImputer(masked, rows, true, context);
    const Dataset data{trained.imputer.standardizeAndImpute(masked), subset.target(task), subset.groups()};
    trained.model = Learner(kind, task, data, context).fitTunedModel(rows, random);

    const Study& study = design.study();
    for (Eigen::Index column = 0; const ModelInput& input : trained.inputs) {
        trained.records.push_back(
            makeFeatureRecord(study, *study.findFeature(input.feature), {masked.col(column++).data(), rows.size()}));
    }
    const QString scale = study.importChoices["scale"].toString();
    trained.ratingRange =
        scale.isEmpty() ? findValueRange(toSpan(design.target(Task::Regress))) : parseRatingScale(scale);
    return trained;
}

void saveDyadModel(const TrainedModel& model, const QString& path, const QStringList& protectedFiles) {
    QJsonArray columns;
    for (std::size_t index = 0; const ModelInput& input : model.inputs) {
        columns << QJsonObject{{"feature", input.feature},
                               {"category", input.category},
                               {"of_partner", input.isPartnerFeature},
                               {"record", toJson(model.records.at(index++))}};
    }
    const Interval ratingRange = model.ratingRange.value_or(Interval());
    const QJsonObject json{{"set", model.set},
                           {"kind", getModelKeys()[static_cast<qsizetype>(model.kind)]},
                           {"task", getTaskKeys()[static_cast<qsizetype>(model.task)]},
                           {"lowest_high", model.highClassThreshold},
                           {"rating_min", ratingRange.low},
                           {"rating_max", ratingRange.high},
                           {"inputs", columns},
                           {"imputer", toJson(model.imputer)},
                           {"model", toJson(model.model)}};
    writeModelFile(json, dyadModelFormat, path, protectedFiles);
}

TrainedModel loadDyadModel(const QString& path) {
    const QJsonObject json = readModelFile(
        path, dyadModelFormat, Text::tr("The file is not a Tiescope model of affiliation, or it is damaged."));
    try {
        return parseTrainedModel(json);
    } catch (const CorruptModelError&) {
        throw Error({path}, Text::tr("The model file is damaged."));
    }
}

} // namespace tiescope
