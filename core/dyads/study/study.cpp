#include "core/dyads/study/study.h"

#include "core/base/fingerprint.h"
#include "core/base/json.h"
#include "core/base/text.h"
#include "core/store/excluded_rows_table.h"
#include "core/store/stored_paths.h"

#include <QFileInfo>
#include <QHash>
#include <QJsonArray>

namespace tiescope {

namespace {

QMap<QString, ExtractionMethod> readMethodsBySet(const Project& project) {
    const QJsonObject stored = project.getProperty("dyads.extraction");
    const QString dictionary = QFileInfo(stored["dictionary"].toString()).fileName();
    QMap<QString, ExtractionMethod> methods;
    methods["content"].settings = "dictionary=" + (dictionary.isEmpty() ? "built-in" : dictionary);
    methods["blink"].settings = QString("max-face-missing=%1 min-tracked-seconds=%2")
                                    .arg(stored["most_face_missing"].toDouble())
                                    .arg(stored["least_tracked_seconds"].toDouble());
    const QJsonObject identifiers = stored["methods"].toObject();
    for (const QString& set : identifiers.keys()) {
        methods[set].identifier = identifiers[set].toString();
    }
    return methods;
}

} // namespace

const StudyFeature* Study::findFeature(const QString& name) const {
    const auto found = std::ranges::find_if(
        features, [&](const StudyFeature& feature) { return feature.name.compare(name, Qt::CaseInsensitive) == 0; });
    return found == features.end() ? nullptr : &*found;
}

std::vector<std::optional<std::size_t>> Study::findPartnerRows() const {
    QHash<QString, std::size_t> firstRowByDyad;
    std::vector<std::optional<std::size_t>> partners(rows.size());
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const std::size_t first = firstRowByDyad.value(rows[row].dyad, row); first != row) {
            partners[row] = first;
            partners[first] = row;
        } else {
            firstRowByDyad[rows[row].dyad] = row;
        }
    }
    return partners;
}

StudyFeature Study::makePartnerFeature(const StudyFeature& feature,
                                       std::span<const std::optional<std::size_t>> partners) const {
    StudyFeature partnerFeature{"partner", "partner:" + feature.name, std::vector(rows.size(), qQNaN()),
                                QStringList(feature.categories.size())};
    for (std::size_t row = 0; row < rows.size(); ++row) {
        if (const std::optional<std::size_t> partner = partners[row]; partner && feature.isCategorical()) {
            partnerFeature.categories[static_cast<qsizetype>(row)] =
                feature.categories[static_cast<qsizetype>(*partner)];
        } else if (partner) {
            partnerFeature.numbers[row] = feature.numbers[*partner];
        }
    }
    return partnerFeature;
}

QStringList Study::listInputFiles() const {
    QStringList files{file};
    for (const StudyRow& row : rows) {
        files += row.recordings.listFiles();
    }
    files.removeDuplicates();
    return files;
}

bool Study::hasRecordings() const {
    return std::ranges::any_of(rows, [](const StudyRow& row) { return !row.recordings.listFiles().isEmpty(); });
}

bool Study::hasPendingExtraction() const {
    return std::ranges::any_of(rows, [](const StudyRow& row) {
        return std::ranges::count(row.streams, StreamStatus::State::Pending, &StreamStatus::state) > 0;
    });
}

void Study::updateFingerprint() {
    Fingerprint hash;
    for (const StudyRow& row : rows) {
        hash.addBytes(
            QStringList{row.dyad, row.person, row.partner, QString::number(row.outcome.value_or(qQNaN()), 'g', 17)}
                .join('\n')
                .toStdString());
    }
    for (const StudyFeature& feature : features) {
        hash.addBytes((feature.name + feature.categories.join('\n')).toStdString());
        hash.addBytes({reinterpret_cast<const char*>(feature.numbers.data()), feature.numbers.size() * sizeof(double)});
    }
    fingerprint = hash.toHex();
}

std::vector<ReportField> Study::makeProvenanceFields() const {
    return {makeTextField("study_fingerprint", {}, fingerprint)};
}

std::optional<Study> readStudy(const Project& project) {
    const QJsonObject stored = project.getProperty("dyads.study");
    if (stored.isEmpty()) {
        return std::nullopt;
    }
    return Study{readStudyTables(project),
                 PathResolver(project).resolvePath(stored["file"].toString()),
                 toOptionalNumber(stored["alpha"]),
                 stored["person_is_role"].toBool(),
                 project.getProperty("origin")["simulated"].toBool(),
                 readMessages(stored["notices"]),
                 stored["fingerprint"].toString(),
                 readMessages(stored["extraction_notices"]),
                 project.listInputFiles(),
                 {},
                 stored["import_choices"].toObject(),
                 readMethodsBySet(project)};
}

std::optional<Study> findStudy(const QString& projectPath, const RunContext& context) {
    std::optional<Study> study;
    readProject(projectPath, context, [&](const Project& transaction) { study = readStudy(transaction); });
    return study;
}

Study requireStudy(const QString& projectPath, const RunContext& context) {
    std::optional<Study> study = findStudy(projectPath, context);
    if (!study) {
        throw Error(Text::tr("The project has no study yet."), ErrorHint::Study);
    }
    return std::move(*study);
}

void writeStudy(Project& project, const Study& study) {
    replaceStudyTables(project, study);
    project.setProperty("dyads.study", {{"file", study.file},
                                        {"alpha", toJsonOrNull(study.outcomeAlpha)},
                                        {"person_is_role", study.usesRoleIds},
                                        {"notices", writeMessages(study.notices)},
                                        {"fingerprint", study.fingerprint},
                                        {"import_choices", study.importChoices},
                                        {"extraction_notices", writeMessages(study.extractionNotices)}});
}

void storeStudy(const QString& projectPath, const Study& study, const RunContext& context) {
    changeOrCreateProject(projectPath, context, [&](Project& transaction) {
        writeStudy(transaction, study);
        replaceExcludedRows(transaction, RowSource::Study, study.file, study.excludedRows);
    });
}

} // namespace tiescope
