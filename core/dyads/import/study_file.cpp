#include "core/dyads/import/study_file.h"

#include "core/base/text.h"
#include "core/dyads/extraction/feature_sets.h"
#include "core/dyads/import/answer_codes.h"
#include "core/dyads/import/answer_labels.h"
#include "core/dyads/import/listed_recordings.h"
#include "core/dyads/study/person_identity.h"
#include "core/dyads/study/rating_scale.h"
#include "core/stats/agreement.h"
#include "core/stats/ranking.h"
#include "core/stats/summaries.h"

#include <QFileInfo>
#include <QMap>
#include <QSet>

namespace tiescope {

namespace {

/// Whether `feature` equals `getOutcome(row)` within rounding in all rows that have both, and in at least 10 rows.
bool isCopyOfOutcome(const StudyFeature& feature, const std::function<std::optional<double>(std::size_t)>& getOutcome) {
    std::size_t equalCount = 0;
    for (std::size_t row = 0; row < feature.numbers.size(); ++row) {
        if (const std::optional<double> outcome = getOutcome(row); outcome && !feature.isMissing(row)) {
            if (std::abs(*outcome - feature.numbers[row]) > 0.006) {
                return false;
            }
            ++equalCount;
        }
    }
    return equalCount >= 10;
}

void addDerivedGenderFeatures(Study& study) {
    const StudyFeature* gender = study.findFeature("Gender");
    if (gender == nullptr) {
        return;
    }
    // A copy, since features are added below.
    const StudyFeature ownGender{gender->set, gender->name, gender->numbers, gender->categories};
    const StudyFeature partnerGender = study.makePartnerFeature(ownGender, study.findPartnerRows());
    StudyFeature sameGender{ownGender.set, "SameGenderCoPlayer"};
    for (std::size_t row = 0; row < study.rows.size(); ++row) {
        const bool isSameGender = ownGender.isCategorical() ? ownGender.categories[static_cast<qsizetype>(row)] ==
                                                                  partnerGender.categories[static_cast<qsizetype>(row)]
                                                            : ownGender.numbers[row] == partnerGender.numbers[row];
        sameGender.numbers.push_back(
            ownGender.isMissing(row) || partnerGender.isMissing(row) ? qQNaN() : static_cast<double>(isSameGender));
    }
    for (const StudyFeature& derived :
         {StudyFeature{ownGender.set, "GenderCoPlayer", partnerGender.numbers, partnerGender.categories}, sameGender}) {
        if (study.findFeature(derived.name) == nullptr &&
            !std::ranges::all_of(sameGender.numbers, [](double value) { return qIsNaN(value); })) {
            study.features.push_back(derived);
        }
    }
}

} // namespace

StudyFile::StudyFile(const QString& path, const StudyOptions& options)
    : m_table(path, options.read, makeStudyColumnPredicate(options)),
      m_restoredOptions(restoreImportChoices(options, m_table.layout())),
      m_roles(assignStudyRoles(m_table, m_restoredOptions.options)) {}

Study StudyFile::read(const RunContext& context) {
    checkStudyRoles(m_table, m_roles);
    if (!m_restoredOptions.absentItems.isEmpty()) {
        throw Error(
            {m_table.path()},
            Text::tr("The table lacks these items of the previous import's scale: %1. Choose the item columns again.")
                .arg(m_restoredOptions.absentItems.join(", ")),
            ErrorHint::StudyColumns);
    }
    const StudyOptions& options = m_restoredOptions.options;
    StudyCells cells = readStudyCells(m_table, m_roles, options, context);
    if (cells.rowCount == 0) {
        throw Error({m_table.path()}, Text::tr("The file has no rows that can be used."));
    }
    Study study;
    study.file = QFileInfo(m_table.path()).absoluteFilePath();
    study.notices = m_restoredOptions.notices;
    if (cells.missingIdRowCount + cells.malformedRowCount > 0) {
        study.notices << Text::tr("Rows left out: %L1 without a person or dyad, and %L2 bad ones.")
                             .arg(cells.missingIdRowCount)
                             .arg(cells.malformedRowCount);
    }
    if (cells.discardedResponseCount > 0) {
        study.notices << Text::tr("Responses left out as previews, tests, spam or unfinished first attempts: %L1.")
                             .arg(cells.discardedResponseCount);
    }
    addRows(study, cells);
    assignPartners(study);
    const std::optional<Interval> scale = addOutcome(study, cells, decodeAnswers(study, cells));
    study.importChoices = encodeImportChoices(m_table, m_roles, scale ? formatRatingScale(*scale) : QString(), options);
    addFeatures(study, cells);
    addDerivedGenderFeatures(study);
    addRecordings(study, cells, m_roles, layout().numberStyle);
    study.excludedRows = m_table.excludedRows();
    study.updateFingerprint();
    return study;
}

void StudyFile::addRows(Study& study, const StudyCells& cells) const {
    const auto getIdsForRole = [&](StudyRole role) {
        const std::vector<std::size_t> columns = findColumnsWithRole(m_roles, role);
        return columns.empty() ? QStringList(static_cast<qsizetype>(cells.rowCount))
                               : cells.columns[columns.front()].categories;
    };
    const QStringList dyads = getIdsForRole(StudyRole::Dyad);
    const QStringList personIds = getIdsForRole(StudyRole::Person);
    const QStringList partners = getIdsForRole(StudyRole::Partner);
    for (qsizetype row = 0; row < personIds.size(); ++row) {
        const auto [first, second] = std::minmax(personIds[row], partners[row]);
        study.rows.push_back(
            {dyads[row].isEmpty() ? first + " & " + second : dyads[row], personIds[row], partners[row]});
    }
    study.usesRoleIds = hasRoleIds(study.rows);
    if (study.usesRoleIds) {
        study.notices << Text::tr("The same two person ids stand in every dyad, so they are taken for roles, played by "
                                  "different people each time.");
    }
}

void StudyFile::assignPartners(Study& study) const {
    QMap<QString, QStringList> members;
    QSet<std::pair<QString, QString>> seen;
    for (const StudyRow& row : study.rows) {
        QStringList& personIds = members[row.dyad];
        personIds << row.person << row.partner;
        personIds.removeAll(QString());
        personIds.removeDuplicates();
        if (personIds.size() > 2) {
            throw Error({m_table.path()}, Message(Text::tr("Dyad %1 has more than two people: %2."))
                                              .arg(quoteId(row.dyad), markPrivate(personIds.join(", "))));
        }
        if (row.person == row.partner || seen.contains({row.dyad, row.person})) {
            throw Error({m_table.path()},
                        Message(Text::tr("%1 occurs twice in dyad %2. Each meeting needs a dyad id of its "
                                         "own, and each person one row in it."))
                            .arg(quoteId(row.person), quoteId(row.dyad)));
        }
        seen.insert({row.dyad, row.person});
    }
    for (StudyRow& row : study.rows) {
        const QStringList& personIds = members[row.dyad];
        row.partner = personIds.value(personIds.front() == row.person ? 1 : 0);
    }
    if (const auto unpairedRowCount = std::ranges::count(study.findPartnerRows(), std::optional<std::size_t>());
        unpairedRowCount > 0) {
        study.notices << Text::tr("Rows whose partner has no row, so that the partner's features are missing: %L1.")
                             .arg(unpairedRowCount);
    }
}

std::optional<Interval> StudyFile::decodeAnswers(Study& study, StudyCells& cells) const {
    const StudyOptions& options = m_restoredOptions.options;
    std::optional<Interval> scale =
        options.scale.isEmpty() ? std::nullopt : std::optional(parseRatingScale(options.scale));
    const auto removeCodes = [&] {
        if (const std::optional<Message> notice =
                removeAnswerCodes(cells, m_roles, m_table, options.missingCodes, scale)) {
            study.notices << *notice;
        }
    };
    // Declared codes must not bear on the numbering of words, while inferred ones are judged by its scale.
    if (!options.missingCodes.isEmpty()) {
        removeCodes();
    }
    if (const std::optional<LabelledScale> labelledScale =
            convertAnswerLabels(cells, listOutcomeColumns(m_roles), options.answers, scale, m_table.path())) {
        study.notices << Text::tr("Answers in words were numbered: %1.").arg(labelledScale->description);
        scale = scale.value_or(labelledScale->range);
    }
    if (options.missingCodes.isEmpty()) {
        removeCodes();
    }
    if (scale) {
        checkScale(study, cells, *scale);
    }
    return scale;
}

void StudyFile::checkScale(const Study& study, const StudyCells& cells, Interval scale) const {
    for (const std::size_t column : listOutcomeColumns(m_roles)) {
        for (std::size_t row = 0; row < cells.rowCount; ++row) {
            if (const double answer = cells.columns[column].numbers[row]; answer < scale.low || answer > scale.high) {
                throw Error(
                    {m_table.path(), 0, layout().getColumnTitle(column)},
                    Message(Text::tr("The answer %1 of %2 in dyad %3 is outside the scale %4. Correct the answer or "
                                     "the scale, or declare the value as a marker of missing values."))
                        .arg(QString::number(answer), quoteId(study.rows[row].person), quoteId(study.rows[row].dyad),
                             formatRatingScale(scale)));
            }
        }
    }
}

std::optional<Interval> StudyFile::addOutcome(Study& study, const StudyCells& cells,
                                              std::optional<Interval> scale) const {
    std::vector<std::vector<double>> items;
    for (const std::size_t column : listOutcomeColumns(m_roles)) {
        items.push_back(cells.columns[column].numbers);
    }
    const std::size_t reversedCount = findColumnsWithRole(m_roles, StudyRole::ReversedItem).size();
    if (qIsFinite(findAnswerRange(std::span(items).last(reversedCount)).low)) {
        scale = scale ? scale : inferRatingScale(items, reversedCount);
        if (!scale) {
            const Interval range = findAnswerRange(items);
            throw Error({m_table.path()},
                        Text::tr("Reversing items requires the range of the scale, and answers from %1 to %2 do not "
                                 "determine it. Give the lowest and the highest possible answer, such as 1-7, with "
                                 "--scale or in the field Scale.")
                            .arg(range.low)
                            .arg(range.high));
        }
        for (std::vector<double>& item : std::span(items).last(reversedCount)) {
            for (double& value : item) {
                value = scale->low + scale->high - value;
            }
        }
        study.notices << Text::tr("Items were reversed on a scale from %1 to %2.").arg(scale->low).arg(scale->high);
    }
    for (std::size_t row = 0; row < study.rows.size(); ++row) {
        std::vector<double> answers;
        for (const std::vector<double>& item : items) {
            if (!qIsNaN(item[row])) {
                answers.push_back(item[row]);
            }
        }
        // At least half of a scale has to be answered.
        if (!answers.empty() && 2 * answers.size() >= items.size()) {
            study.rows[row].outcome = computeMean(answers);
        }
    }
    study.outcomeAlpha = computeCronbachAlpha(items);
    return scale;
}

void StudyFile::addFeatures(Study& study, const StudyCells& cells) const {
    const std::vector<std::optional<std::size_t>> partners = study.findPartnerRows();
    const auto getPartnerOutcome = [&](std::size_t row) {
        return partners[row] ? study.rows[partners[row].value_or(0)].outcome : std::nullopt;
    };
    const bool hasOutcomeVariance =
        std::ranges::any_of(study.rows, [&](const StudyRow& row) { return row.outcome != study.rows.front().outcome; });
    QStringList unusedHeaders;
    QStringList emptyHeaders;
    QStringList outcomeCopyHeaders;
    for (std::size_t column = 0; column < m_roles.size(); ++column) {
        const QString header = layout().getColumnTitle(column);
        if (m_roles[column] != StudyRole::Feature) {
            if (!m_roles[column]) {
                unusedHeaders << header;
            }
            continue;
        }
        const NamedFeature namedFeature = parseFeatureHeader(header).value_or(NamedFeature{"other", "other:" + header});
        const StudyFeature feature{namedFeature.set, namedFeature.name, cells.columns[column].numbers,
                                   cells.columns[column].categories};
        if (study.findFeature(feature.name) != nullptr) {
            throw Error({m_table.path(), 0, header}, Text::tr("There are two columns for this feature."));
        }
        if (QSet(feature.categories.begin(), feature.categories.end()).size() > maxCategoryCount) {
            throw Error({m_table.path(), 0, header}, Text::tr("The column has more than %1 different texts, which is "
                                                              "the limit for a category. Is it an id or free text?")
                                                         .arg(maxCategoryCount));
        }
        if (std::ranges::all_of(makeIndexSequence(cells.rowCount),
                                [&](std::size_t row) { return feature.isMissing(row); })) {
            emptyHeaders << header;
        } else if (hasOutcomeVariance &&
                   (isCopyOfOutcome(feature, [&](std::size_t row) { return study.rows[row].outcome; }) ||
                    isCopyOfOutcome(feature, getPartnerOutcome))) {
            outcomeCopyHeaders << header;
        } else {
            study.features.push_back(feature);
        }
    }
    for (const auto& [names, notice] :
         {std::pair{emptyHeaders, Text::tr("Left out, because they have no values: %1.")},
          {outcomeCopyHeaders, Text::tr("Left out, because they repeat the outcome of the person or the partner: %1.")},
          {unusedHeaders,
           Text::tr("Not used unless picked as features, since they may be ids or restate the outcome: %1.")}}) {
        if (!names.isEmpty()) {
            study.notices << notice.arg(names.mid(0, 12).join(", ") + (names.size() > 12 ? ", …" : ""));
        }
    }
}

} // namespace tiescope
