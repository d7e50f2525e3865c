#include "core/ties/log/log_summary.h"

#include "core/base/text.h"

#include <QDateTime>
#include <QJsonArray>

#include <algorithm>
#include <array>
#include <ranges>

namespace tiescope {

namespace {

constexpr std::array<std::pair<const char*, std::uint64_t LogSummary::*>, 3> storedNameCounts{
    {{"people", &LogSummary::personCount},
     {"places", &LogSummary::placeCount},
     {"case_variants", &LogSummary::caseVariantCount}}};

} // namespace

void LogSummary::setLayers(std::vector<Layer> newLayers) {
    layers = std::move(newLayers);
    static_cast<LogTotals&>(*this) = {};
    for (const Layer& layer : layers) {
        addTotals(layer.totals);
        isRelative = layer.kind.isRelative;
    }
}

LogSummary LogSummary::selectLayer(std::size_t layerIndex) const {
    LogSummary summary = *this;
    summary.setLayers({layers.at(layerIndex)});
    return summary;
}

std::optional<std::size_t> LogSummary::findLayer(const QString& name) const {
    const auto layer = std::ranges::find(layers, name, &Layer::name);
    return layer == layers.end() ? std::nullopt : std::optional(static_cast<std::size_t>(layer - layers.begin()));
}

bool LogSummary::hasRole(Role role) const {
    return std::ranges::any_of(layers, [role](const Layer& layer) { return layer.kind.hasRole(role); });
}

bool LogSummary::derivesMeetings() const {
    return std::ranges::any_of(layers, &LogKind::derivesMeetings, &Layer::kind);
}

ZoneClock LogSummary::makeClock(const TiesSettings& settings) const {
    return ZoneClock(isRelative ? QTimeZone::utc() : parseTimeZone(settings.timeZone));
}

std::size_t requireLayer(const LogSummary& log, const QString& name) {
    if (const std::optional<std::size_t> layerIndex = log.findLayer(normalizeLayerName(name))) {
        return *layerIndex;
    }
    const auto names = log.layers | std::views::transform(&Layer::name) | std::ranges::to<QStringList>();
    throw Error(Message(Text::tr("%1 is not a layer. The layers are %2.")).arg(quoteValue(name), names.join(", ")),
                ErrorHint::Usage);
}

QString formatWallTime(Micros wallTime, bool isRelative) {
    const QDateTime time = QDateTime::fromSecsSinceEpoch(floorDivide(wallTime, oneSecond), Qt::UTC);
    return isRelative ? Text::tr("Day %1, %2").arg(floorDivide(wallTime, oneDay) + 1).arg(time.toString("HH:mm:ss"))
                      : time.toString("yyyy-MM-dd HH:mm:ss");
}

std::optional<LogSummary> readLogSummary(const Project& project) {
    const QJsonObject stored = project.getProperty("ties.log");
    if (stored.isEmpty()) {
        return std::nullopt;
    }
    std::vector<Layer> layers;
    for (const QJsonValue layer : stored["layers"].toArray()) {
        layers.push_back(Layer::fromJson(layer.toObject()));
    }
    if (layers.empty()) {
        layers.push_back(Layer::fromFormat1Json(stored));
    }
    LogSummary summary;
    summary.setLayers(std::move(layers));
    for (const auto& [key, countField] : storedNameCounts) {
        summary.*countField = static_cast<std::uint64_t>(stored[key].toInteger(-1));
        if (summary.*countField > UINT32_MAX || summary.layers.size() > maxLayerCount) {
            throw project.makeCorruptionError();
        }
    }
    summary.isCaseMerged = stored["merges_case"].toBool();
    summary.caseVariantExample = Message::fromJson(stored["case_example"]);
    summary.fingerprint = stored["fingerprint"].toString();
    summary.peopleFingerprint = stored["people_fingerprint"].toString();
    return summary;
}

void writeLogSummary(Project& project, const LogSummary& summary) {
    QJsonArray layers;
    for (const Layer& layer : summary.layers) {
        layers << layer.toJson();
    }
    QJsonObject stored{{"layers", layers},
                       {"merges_case", summary.isCaseMerged},
                       {"case_example", summary.caseVariantExample.toJson()},
                       {"fingerprint", summary.fingerprint},
                       {"people_fingerprint", summary.peopleFingerprint}};
    for (const auto& [key, countField] : storedNameCounts) {
        stored[key] = static_cast<qint64>(summary.*countField);
    }
    project.setProperty("ties.log", layers.isEmpty() ? QJsonObject() : stored);
}

} // namespace tiescope
