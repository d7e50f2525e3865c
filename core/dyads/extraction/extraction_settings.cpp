#include "core/dyads/extraction/extraction_settings.h"

#include "core/store/stored_paths.h"

#include <QFileInfo>

namespace tiescope {

ExtractionSettings readExtractionSettings(const Project& project) {
    ExtractionSettings settings = parseExtractionSettings(project.getProperty("dyads.extraction"));
    const PathResolver resolver(project);
    settings.dictionary = resolver.resolvePath(settings.dictionary);
    settings.expressionModel = resolver.resolvePath(settings.expressionModel);
    return settings;
}

ExtractionSettings parseExtractionSettings(const QJsonObject& stored) {
    const ExtractionSettings defaults;
    return {stored["dictionary"].toString(),
            stored["expression_model"].toString(),
            stored["encoding"].toString(),
            stored["most_face_missing"].toDouble(defaults.maxMissingFaceFraction),
            stored["least_tracked_seconds"].toDouble(defaults.minTrackedSeconds),
            stored["paper_only"].toBool()};
}

ExtractionSettings mergeStoredSettings(const ExtractionSettings& settings, const QString& projectPath,
                                       const RunContext& context) {
    QJsonObject merged;
    readProject(projectPath, context,
                [&](const Project& transaction) { merged = toJson(readExtractionSettings(transaction)); });
    const QJsonObject specified = toJson(settings);
    for (const QString& key : settings.specifiedKeys) {
        merged[key] = specified[key];
    }
    return parseExtractionSettings(merged);
}

void writeExtractionSettings(Project& project, const ExtractionSettings& settings) {
    rebaseStoredPaths(project);
    QJsonObject property = toJson(settings);
    // The methods describe the stored values, which stay until the extraction finishes.
    property.insert("methods", project.getProperty("dyads.extraction").value("methods"));
    project.setProperty("dyads.extraction", property);
}

std::optional<ExtractionMethods> readExtractionMethods(const Project& project) {
    const QJsonValue stored = project.getProperty("dyads.extraction").value("methods");
    if (!stored.isObject()) {
        return std::nullopt;
    }
    ExtractionMethods methods;
    for (const QString& set : stored.toObject().keys()) {
        methods[set] = stored[set].toString();
    }
    return methods;
}

void writeExtractionMethods(Project& project, const ExtractionMethods& methods) {
    QJsonObject stored;
    for (const auto& [set, method] : methods.asKeyValueRange()) {
        stored[set] = method;
    }
    QJsonObject property = project.getProperty("dyads.extraction");
    property["methods"] = stored;
    project.setProperty("dyads.extraction", property);
}

QJsonObject toJson(const ExtractionSettings& settings) {
    const auto toAbsolutePath = [](const QString& path) {
        return path.isEmpty() || path == "none" ? path : QFileInfo(path).absoluteFilePath();
    };
    return {{"dictionary", toAbsolutePath(settings.dictionary)},
            {"expression_model", toAbsolutePath(settings.expressionModel)},
            {"encoding", settings.encoding},
            {"most_face_missing", settings.maxMissingFaceFraction},
            {"least_tracked_seconds", settings.minTrackedSeconds},
            {"paper_only", settings.usesPaperFeaturesOnly}};
}

} // namespace tiescope
