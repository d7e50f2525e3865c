#include "core/ties/import/label_file.h"

#include "core/base/fingerprint.h"
#include "core/base/string_pool.h"
#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/ties/import/label_checks.h"
#include "core/ties/import/log_columns.h"
#include "core/ties/import/tie_kinds.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <ranges>
#include <set>

namespace tiescope {

namespace {

QStringList getRespondentHeaders() {
    return QStringList{"respondent", "respondentid", "nominator"} + getLogRoles()[toIndex(Role::Person)].headerAliases;
}

QStringList getNomineeHeaders() {
    return getLogRoles()[toIndex(Role::Other)].headerAliases +
           QStringList{"friendid", "friend", "friendname", "friends", "nominee", "named"};
}

QStringList getLabelHeaders() {
    return {"label", "isfriend", "isfriends", "friend", "friends", "arefriends", "friendship", "tie"};
}

class LabelRowParser : public BlockParser {
public:
    LabelRowParser(const LabelFile::Columns& columns, const LabelOptions& options, bool listsOnlyTies,
                   ParsedLabels& allLabels)
        : m_personColumn(columns.person.value_or(0)), m_otherColumn(columns.other.value_or(0)),
          m_labelColumn(columns.label), m_isMissing(options.readOptions.missingValueMarkers),
          m_friendValues(options.friendValues), m_listsOnlyTies(listsOnlyTies), m_allLabels(allLabels) {}

    void parseRows(RowCursor& rows) override {
        m_blockLabels = {};
        while (rows.readNextRow()) {
            addRow(rows);
        }
    }

    void commitRows() override {
        const std::vector<std::uint32_t> codes = m_allLabels.names.internAll(m_blockLabels.names.strings());
        for (const LabelEntry& entry : m_blockLabels.entries) {
            m_allLabels.entries.push_back({codes[entry.person],
                                           entry.other == LabelEntry::noPerson ? entry.other : codes[entry.other],
                                           entry.isFriend});
        }
        m_allLabels.info.selfPairCount += m_blockLabels.info.selfPairCount;
        m_allLabels.info.excludedRowCount += m_blockLabels.info.excludedRowCount;
    }

private:
    [[nodiscard]] std::optional<bool> readLabel(std::string_view text) const {
        if (!m_friendValues.isEmpty()) {
            return m_friendValues.contains(toQString(stripZeroFraction(text)), Qt::CaseInsensitive);
        }
        return m_listsOnlyTies ? parseTieKind(text) : parseLabel(text);
    }

    void addRow(RowCursor& row) {
        const bool isNomineeMissing = m_isMissing(row[m_otherColumn]);
        if (m_isMissing(row[m_personColumn]) ||
            (m_labelColumn && (isNomineeMissing || m_isMissing(row[*m_labelColumn])))) {
            ++m_blockLabels.info.excludedRowCount;
            row.excludeRow(m_isMissing(row[m_personColumn]) || isNomineeMissing
                               ? RowCursor::ExclusionReason::MissingPerson
                               : RowCursor::ExclusionReason::MissingLabel);
            return;
        }
        const std::optional<bool> isFriend = m_labelColumn ? readLabel(row[*m_labelColumn].text) : true;
        if (!isFriend) {
            row.rejectRow(m_labelColumn.value_or(0),
                          Text::tr("%1 is not a label. Use 1 and 0, yes and no, or true and false."));
        } else if (row[m_personColumn].text == row[m_otherColumn].text) {
            ++m_blockLabels.info.selfPairCount;
            row.excludeRow(RowCursor::ExclusionReason::SelfContact);
        } else {
            const auto internId = [&](std::size_t column) {
                return m_blockLabels.names.intern(normalizeImportedId(row[column].text, m_buffer));
            };
            m_blockLabels.entries.push_back({internId(m_personColumn),
                                             isNomineeMissing ? LabelEntry::noPerson : internId(m_otherColumn),
                                             *isFriend});
        }
    }

    std::size_t m_personColumn;
    std::size_t m_otherColumn;
    std::optional<std::size_t> m_labelColumn;
    MissingValueMatcher m_isMissing;
    const QStringList& m_friendValues;
    bool m_listsOnlyTies;
    ParsedLabels& m_allLabels;
    ParsedLabels m_blockLabels;
    std::string m_buffer;
};

void sortAndDeduplicateLabels(LabelList& list, const QString& path) {
    std::ranges::sort(list.entries);
    list.entries.erase(std::ranges::unique(list.entries).begin(), list.entries.end());
    const auto conflict = std::ranges::adjacent_find(
        list.entries, {}, [](const LabelEntry& entry) { return std::pair(entry.person, entry.other); });
    if (conflict != list.entries.end()) {
        throw Error({path}, Message(Text::tr("%1 and %2 are labelled both as friends and as non-friends."))
                                .arg(quoteId(toQString(list.names[conflict->person])),
                                     quoteId(toQString(list.names[conflict->other]))));
    }
}

struct NomineeOverlap {
    std::size_t nomineeCount = 0;
    std::size_t nominatedRespondentCount = 0;
    bool hasReciprocalPair = false;
};

NomineeOverlap computeNomineeOverlap(const LabelList& list) {
    std::vector<bool> isRespondent(list.names.size());
    std::vector<bool> isNominee(list.names.size());
    NomineeOverlap overlap;
    for (const LabelEntry& entry : list.entries) {
        isRespondent[entry.person] = true;
        if (entry.other != LabelEntry::noPerson) {
            isNominee[entry.other] = true;
            overlap.hasReciprocalPair =
                overlap.hasReciprocalPair ||
                std::ranges::binary_search(list.entries, LabelEntry{entry.other, entry.person, true});
        }
    }
    for (std::size_t nameIndex = 0; nameIndex < isNominee.size(); ++nameIndex) {
        overlap.nomineeCount += isNominee[nameIndex] ? 1 : 0;
        overlap.nominatedRespondentCount += isNominee[nameIndex] && isRespondent[nameIndex] ? 1 : 0;
    }
    return overlap;
}

QString hashSurvey(const Survey& survey) {
    Fingerprint fingerprint;
    fingerprint.addBytes(survey.list.names.bytes());
    std::vector<std::uint32_t> numbers{static_cast<std::uint32_t>(survey.info.coverage)};
    for (const LabelEntry& entry : survey.list.entries) {
        numbers.insert(numbers.end(), {entry.person, entry.other, entry.isFriend ? 1U : 0U});
    }
    fingerprint.addBytes({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(std::uint32_t)});
    return fingerprint.toHex();
}

/// Normalises `name` and strips trailing digits: "Friend 2" becomes "friend".
QString getHeaderStem(const QString& name) {
    static const QRegularExpression trailingDigits(R"(\d+$)");
    return normalizeColumnName(name).remove(trailingDigits);
}

ColumnNamePredicate makeLabelHeaderPredicate(const LabelOptions& options) {
    QStringList names = getRespondentHeaders() + getNomineeHeaders() + getLabelHeaders();
    for (const QString& requestedColumn : {options.personColumn, options.otherColumn, options.labelColumn}) {
        if (!requestedColumn.isEmpty() && requestedColumn.toUInt() == 0) {
            names << normalizeColumnName(requestedColumn);
        }
    }
    return [names](const QString& name) {
        return names.contains(name) || QStringList{"friend", "nominee", "nomination"}.contains(getHeaderStem(name));
    };
}

ReadOptions makeLabelReadOptions(const LabelOptions& options) {
    ReadOptions readOptions = options.readOptions;
    readOptions.isRagged = options.layout == LabelLayout::Nominations;
    return readOptions;
}

} // namespace

LabelFile::LabelFile(const QString& path, const LabelOptions& options)
    : m_options(options), m_table(path, makeLabelReadOptions(options), makeLabelHeaderPredicate(options)) {
    struct ColumnRequest {
        std::optional<std::size_t>& column;
        const QString& requestedColumn;
        QStringList names;
    };
    const std::array<ColumnRequest, 3> roles{{{m_columns.person, options.personColumn, getRespondentHeaders()},
                                              {m_columns.other, options.otherColumn, getNomineeHeaders()},
                                              {m_columns.label, options.labelColumn, getLabelHeaders()}}};
    std::vector<std::size_t> assignedColumns;
    for (const bool isExplicit : {true, false}) {
        for (const ColumnRequest& role : roles) {
            if (role.requestedColumn.isEmpty() != isExplicit && role.requestedColumn != noColumnKeyword) {
                role.column = isExplicit ? m_table.requireColumn(role.requestedColumn)
                                         : layout().findColumnByAliases(role.names, assignedColumns);
                assignedColumns.push_back(role.column.value_or(layout().columnCount()));
            }
        }
    }
    if (layout().columnCount() == 2 && !m_columns.label && !(m_columns.person && m_columns.other)) {
        const std::size_t person = m_columns.person.value_or(1 - m_columns.other.value_or(1));
        m_columns = {person, 1 - person};
    }
    if (!layout().hasHeader && m_columns.label > 1U && !m_columns.person && !m_columns.other) {
        m_columns = {0, 1, m_columns.label};
    }
    detectLayout();
    if (m_layout == LabelLayout::Pairs) {
        interpretExtraColumns();
    }
}

void LabelFile::interpretExtraColumns() {
    const ColumnProfile profile(layout());
    for (std::size_t column = 0; column < layout().columnCount() && layout().hasHeader; ++column) {
        if (column == m_columns.person || column == m_columns.other) {
            continue;
        }
        const TieColumnKind kind = classifyTieColumn(profile, column, column == m_columns.label);
        if (kind == TieColumnKind::Undirected || kind == TieColumnKind::Directed) {
            m_options.isUndirected = m_options.isUndirected.value_or(kind == TieColumnKind::Undirected);
        }
        const bool canBeLabel = column == m_columns.label || (!m_columns.label && m_options.labelColumn.isEmpty());
        if (!canBeLabel || (kind != TieColumnKind::KnownKinds && kind != TieColumnKind::UnknownKinds)) {
            continue;
        }
        m_columns.label = column;
        m_listsOnlyTies = true;
        if (kind == TieColumnKind::UnknownKinds && m_options.friendValues.isEmpty()) {
            QStringList values;
            for (const std::string_view value : profile.getDistinctValues(column) | std::views::take(12)) {
                values << toQString(value);
            }
            m_question.emplace(FilePosition{m_table.path()},
                               Message(Text::tr("Which values of column %1 mean friendship? It has %2."))
                                   .arg(quoteValue(layout().getColumnTitle(column)), quoteValue(values.join(", "))),
                               ErrorHint::FriendValues);
        }
    }
}

void LabelFile::detectLayout() {
    // R and pandas write row numbers in the first column, with an empty header or "index".
    const bool hasRowNumbers =
        layout().hasHeader && layout().columnCount() > 2 &&
        QStringList{"", "index", "unnamed0"}.contains(normalizeColumnName(layout().columnNames[0])) &&
        getHeaderStem(layout().columnNames[1]) != getHeaderStem(layout().columnNames[2]);
    const std::size_t person = m_columns.person.value_or(hasRowNumbers ? 1 : 0);
    const QStringList nomineeHeaders = getNomineeHeaders() + QStringList{"nomination", "choice", "alter", "bestfriend"};
    for (std::size_t column = 0; column < layout().columnCount(); ++column) {
        if (column != person &&
            nomineeHeaders.contains(getHeaderStem(layout().columnNames[static_cast<qsizetype>(column)]))) {
            m_friendColumns.push_back(column);
        }
    }
    const auto getColumnStem = [&](std::size_t column) { return getHeaderStem(layout().getColumnTitle(column)); };
    const bool hasMultipleFriendColumns =
        m_friendColumns.size() > 1 && getColumnStem(m_friendColumns[0]) == getColumnStem(m_friendColumns[1]) &&
        (m_columns.person || m_friendColumns[0] > 0) && getColumnStem(person) != getColumnStem(m_friendColumns[0]);
    if (m_options.layout) {
        m_layout = *m_options.layout;
    } else if (m_options.otherColumn.isEmpty() && m_options.labelColumn.isEmpty() &&
               (hasMultipleFriendColumns || isMatrixLayout(layout()))) {
        m_layout = hasMultipleFriendColumns ? LabelLayout::Nominations : LabelLayout::Matrix;
    }
    if (m_layout != LabelLayout::Pairs) {
        m_columns = {m_layout == LabelLayout::Matrix ? 0 : person};
    }
    if (m_layout != LabelLayout::Nominations || m_friendColumns.size() < 2) {
        m_friendColumns.clear();
    }
}

void LabelFile::validateColumns() const {
    const auto& [person, other, label] = m_columns;
    if (m_question && person && other) {
        throw Error(*m_question);
    }
    if (!person || !other || person == other || person == label || other == label) {
        throw Error({m_table.path()},
                    Text::tr("Which columns hold the respondent, the person named and, if there is one, the label?") +
                        ' ' + layout().describeColumns() + ' ' +
                        Text::tr("Or is its layout that of nominations, or a matrix?"),
                    ErrorHint::LabelColumns);
    }
    for (std::size_t column = 0;
         column < layout().columnCount() && !label && m_options.labelColumn.isEmpty() && layout().columnCount() > 2;
         ++column) {
        std::set<std::optional<bool>> values;
        for (const std::vector<std::string>& row : layout().sampleRows) {
            values.insert(MissingValueMatcher()({row[column]}) ? true : parseLabel(row[column]));
        }
        if (column != person && values == std::set<std::optional<bool>>{false, true}) {
            throw Error(
                {m_table.path()},
                Message(Text::tr("Does column %1 say who is a friend? Name it as the label, or choose “none” if every "
                                 "row is a friendship."))
                    .arg(quoteValue(layout().getColumnTitle(column))),
                ErrorHint::LabelColumns);
        }
    }
}

ParsedLabels LabelFile::readPairs(const RunContext& context) {
    validateColumns();
    ParsedLabels allLabels;
    const std::size_t minColumnCount = std::max({m_columns.person, m_columns.other, m_columns.label}).value_or(0) + 1;
    const RowStatistics& rowCounts = m_table.parseAllRows(context, minColumnCount, [&] {
        return std::make_unique<LabelRowParser>(m_columns, m_options, m_listsOnlyTies, allLabels);
    });
    allLabels.info.excludedRowCount += rowCounts.malformedCount;
    allLabels.info.coverage = m_columns.label && !m_listsOnlyTies ? Coverage::Listed : Coverage::Open;

    return allLabels;
}

Survey LabelFile::readSurvey(const RunContext& context) {
    ParsedLabels allLabels;
    if (m_layout == LabelLayout::Nominations) {
        allLabels =
            readNominations(m_table, m_columns.person.value_or(0), m_friendColumns,
                            m_options.readOptions.missingValueMarkers, makeLabelHeaderPredicate(m_options), context);
    } else {
        allLabels = m_layout == LabelLayout::Matrix
                        ? readLabelMatrix(m_table, m_options.readOptions.missingValueMarkers, context)
                        : readPairs(context);
    }
    if (allLabels.info.coverage == Coverage::Open) {
        normalizeNomineeIds(allLabels, m_options.logIds);
    }
    if (m_listsOnlyTies) {
        dropContradictedNonFriends(allLabels.entries);
    }
    if (m_options.logIds != nullptr) {
        requireLabelsOfLog(allLabels, *m_options.logIds, m_table.path());
    }
    if (allLabels.entries.empty()) {
        throw Error({m_table.path()}, Text::tr("The file has no rows with two different people."));
    }
    Survey survey{allLabels.info, {allLabels.names.strings(), std::move(allLabels.entries)}, m_table.excludedRows()};
    survey.info.file = m_table.path() == "-" ? m_table.path() : QFileInfo(m_table.path()).absoluteFilePath();
    resolveDirectionAndCoverage(survey);
    survey.info.fingerprint = hashSurvey(survey);
    return survey;
}

void LabelFile::resolveDirectionAndCoverage(Survey& survey) const {
    LabelList& list = survey.list;
    survey.info.isUndirected = m_options.isUndirected.value_or(false);
    for (std::size_t index = survey.info.isUndirected ? list.entries.size() : 0; index-- > 0;) {
        if (const LabelEntry entry = list.entries[index]; entry.other != LabelEntry::noPerson) {
            list.entries.push_back({entry.other, entry.person, entry.isFriend});
        }
    }
    sortAndDeduplicateLabels(list, m_table.path());
    if (survey.info.coverage == Coverage::Listed) {
        return;
    }
    const NomineeOverlap overlap = computeNomineeOverlap(list);
    constexpr std::size_t minOverlapCount = 8;
    if (m_layout != LabelLayout::Nominations && !m_options.isUndirected && !overlap.hasReciprocalPair &&
        overlap.nominatedRespondentCount >= minOverlapCount) {
        throw Error(
            {m_table.path()},
            Text::tr("No pair is returned, although %L1 people stand in both columns. Does each entry hold both "
                     "ways, or did only the first person name the second?")
                .arg(overlap.nominatedRespondentCount),
            ErrorHint::Direction);
    }
    survey.info.coverage =
        m_layout == LabelLayout::Matrix ||
                m_options.isClosed.value_or(10 * overlap.nominatedRespondentCount >= 9 * overlap.nomineeCount)
            ? Coverage::Closed
            : Coverage::Open;
}

} // namespace tiescope
