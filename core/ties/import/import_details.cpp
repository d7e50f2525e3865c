#include "core/ties/import/import_details.h"

#include "core/base/text.h"
#include "core/ties/log/log_roles.h"

#include <QJsonArray>

#include <set>

namespace tiescope {

namespace {

QString describeKindMismatch(const Layer& layer, const LogKind& fileKind) {
    if (layer.kind.shape != fileKind.shape) {
        return Text::tr("The file holds %1, but the layer %2 holds %3.")
            .arg(getShapeTitle(fileKind.shape), layer.name, getShapeTitle(layer.kind.shape));
    }
    const auto differingRole = std::ranges::find_if(getLogRoles(), [&](const RoleInfo& info) {
        return layer.kind.hasRole(info.role) != fileKind.hasRole(info.role);
    });
    return (layer.kind.hasRole(differingRole->role)
                ? Text::tr(
                      "The layer %1 has a column for %2 and this file has none, so its values would be read as zeros.")
                : Text::tr(
                      "This file has a column for %2 and the layer %1 has none. Choose “none” for it to add the rest."))
        .arg(layer.name, quoteValue(differingRole->key).toText());
}

} // namespace

QJsonObject ImportDetails::toJson() const {
    return {{"layers", QJsonArray::fromStringList(layers)},
            {"kind", kind.toJson()},
            {"options", options.toJson()},
            {"direction", std::to_underlying(direction)},
            {"coarse_times", hasCoarseTimes},
            {"content", contentHash},
            {"offsets", offsets.toJson()},
            {"format_1", isFormat1}};
}

ImportDetails readImportDetails(const ImportRecord& record, const std::optional<LogSummary>& summary) {
    const QJsonObject& json = record.details;
    if (json.isEmpty() && summary) {
        return {.layers = {summary->layers.front().name}, .kind = summary->layers.front().kind, .isFormat1 = true};
    }
    return {.layers = json["layers"].toVariant().toStringList(),
            .kind = LogKind::fromJson(json["kind"].toObject()),
            .options = LogFileOptions::fromJson(json["options"].toObject()),
            .direction = static_cast<DirectionEvidence>(std::clamp(json["direction"].toInt(), 0, 2)),
            .hasCoarseTimes = json["coarse_times"].toBool(),
            .contentHash = json["content"].toString(),
            .offsets = UtcOffsetSamples::fromJson(json["offsets"].toArray()),
            .isFormat1 = json["format_1"].toBool()};
}

std::vector<Layer> deriveLayers(std::span<const ImportRecord> imports) {
    std::vector<Layer> layers;
    std::map<QString, bool> chosenDirections;
    std::map<QString, std::set<DirectionEvidence>> evidence;
    for (const ImportRecord& record : imports) {
        const ImportDetails details = readImportDetails(record, {});
        if (!layers.empty() && layers.front().kind.isRelative != details.kind.isRelative) {
            throw Error({record.file},
                        Text::tr("Times from the start of a study and calendar times cannot be mixed in one log."));
        }
        for (const QString& name : details.layers) {
            const auto found = std::ranges::find(layers, name, &Layer::name);
            Layer& layer = found != layers.end() ? *found : layers.emplace_back(name, details.kind);
            if (layer.kind != details.kind) {
                throw Error({record.file}, describeKindMismatch(layer, details.kind), ErrorHint::Layer);
            }
            if (details.options.isDirected) {
                chosenDirections[name] = *details.options.isDirected;
            }
            // In a directed layer, each contact of a mirrored file would count twice.
            evidence[name].insert(details.direction);
            const bool seemsDirected = evidence[name].contains(DirectionEvidence::Directed) &&
                                       !evidence[name].contains(DirectionEvidence::Mirrored);
            layer.isDirected = layer.kind.shape == LogShape::Contacts &&
                               (chosenDirections.contains(name) ? chosenDirections[name] : seemsDirected);
            layer.radius = details.options.radius.value_or(layer.radius);
        }
    }
    requireLayerCount(layers.size());
    return layers;
}

void requireLayerCount(std::size_t layerCount) {
    if (layerCount > maxLayerCount) {
        throw Error(Text::tr("The log would have more than %1 layers, which is the limit.").arg(maxLayerCount));
    }
}

} // namespace tiescope
