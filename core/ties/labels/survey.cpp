#include "core/ties/labels/survey.h"

#include "core/base/text.h"
#include "core/store/excluded_rows_table.h"

namespace tiescope {

namespace {

const QStringList& getCoverageKeys() {
    static const QStringList keys{"open", "closed", "listed"};
    return keys;
}

QJsonObject serializeSurveyInfo(const SurveyInfo& info) {
    return {{"file", info.file},
            {"coverage", getCoverageKey(info.coverage)},
            {"undirected", info.isUndirected},
            {"self_pairs", static_cast<qint64>(info.selfPairCount)},
            {"left_out", static_cast<qint64>(info.excludedRowCount)},
            {"fingerprint", info.fingerprint}};
}

} // namespace

QString getCoverageKey(Coverage coverage) {
    return getCoverageKeys()[static_cast<qsizetype>(coverage)];
}

QString describeCoverage(Coverage coverage) {
    switch (coverage) {
    case Coverage::Open:
        return Text::tr("Open survey: everyone whom a respondent met and did not name is a non-friend.");
    case Coverage::Closed:
        return Text::tr(
            "Closed survey: only people in the label file can be non-friends. Pairs with anyone else are unknown.");
    case Coverage::Listed:
        break;
    }
    return Text::tr("Only the pairs that have a label of their own are known.");
}

std::optional<SurveyInfo> readSurveyInfo(const Project& project) {
    const QJsonObject stored = project.getProperty("ties.labels");
    if (stored.isEmpty()) {
        return std::nullopt;
    }
    const qsizetype coverageIndex = getCoverageKeys().indexOf(stored["coverage"].toString());
    if (coverageIndex < 0) {
        throw project.makeCorruptionError();
    }
    return SurveyInfo{.file = stored["file"].toString(),
                      .coverage = static_cast<Coverage>(coverageIndex),
                      .isUndirected = stored["undirected"].toBool(),
                      .selfPairCount = static_cast<std::uint64_t>(stored["self_pairs"].toInteger()),
                      .excludedRowCount = static_cast<std::uint64_t>(stored["left_out"].toInteger()),
                      .fingerprint = stored["fingerprint"].toString()};
}

std::optional<Label> editLabel(const QString& projectPath, const QString& person, const QString& other,
                               std::optional<Label> label, const RunContext& context) {
    if (person == other) {
        throw Error(Text::tr("A pair needs two different people."));
    }
    const LabelEdit edit{person, other, label == Label::Unknown ? std::nullopt : std::optional(label == Label::Friend)};
    std::optional<LabelEdit> previous;
    changeProject(projectPath, context, [&](Project& transaction) {
        previous = replaceLabelEdit(transaction, person, other, label ? std::optional(edit) : std::nullopt);
        if (readSurveyInfo(transaction).value_or(SurveyInfo()).isUndirected) {
            const std::optional<LabelEdit> reverseEdit =
                replaceLabelEdit(transaction, edit.other, edit.person, std::nullopt);
            previous = previous ? previous : reverseEdit;
        }
    });
    if (!previous) {
        return std::nullopt;
    }
    return previous->isFriend ? static_cast<Label>(*previous->isFriend) : Label::Unknown;
}

std::optional<Survey> replaceSurvey(const QString& projectPath, const std::optional<Survey>& survey,
                                    const RunContext& context) {
    std::optional<Survey> previous;
    changeProject(projectPath, context, [&](Project& transaction) {
        const ExcludedRows excludedRows =
            replaceExcludedRows(transaction, RowSource::Labels, survey ? survey->info.file : QString(),
                                survey ? survey->excludedRows : ExcludedRows());
        if (const std::optional<SurveyInfo> info = readSurveyInfo(transaction)) {
            previous = Survey{*info, readLabelList(transaction), excludedRows};
        }
        const LabelList emptyList;
        replaceLabelList(transaction, survey ? survey->list : emptyList);
        transaction.setProperty("ties.labels", survey ? serializeSurveyInfo(survey->info) : QJsonObject());
    });
    return previous;
}

} // namespace tiescope
