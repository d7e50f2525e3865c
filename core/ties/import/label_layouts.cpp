#include "core/ties/import/label_layouts.h"

#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/tabular/id_cells.h"
#include "core/ties/features/attributes.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace tiescope {

namespace {

/// Returns the first row of the file, header or not, in Unicode NFC and without trailing empty cells.
QStringList getMatrixTopRow(const TableLayout& layout) {
    QStringList topRow = layout.hasHeader ? layout.columnNames : QStringList();
    for (const std::string& id : layout.hasHeader ? std::vector<std::string>() : layout.sampleRows.front()) {
        topRow << toQString(id);
    }
    while (!topRow.isEmpty() && topRow.back().isEmpty()) {
        topRow.removeLast();
    }
    // R's read.csv puts an X before a name that starts with a digit, and a dot for each character that it disallows.
    static const QRegularExpression disallowedCharacters(R"([^\p{L}\p{N}._])");
    QHash<QString, QString> rowIdsByName;
    for (const std::vector<std::string>& row : layout.sampleRows) {
        const QString id = toQString(row.front());
        const QString name =
            (id.isEmpty() || id.front().isLetter() ? "" : "X") + QString(id).replace(disallowedCharacters, ".");
        rowIdsByName.insert(name, rowIdsByName.value(name, id));
        rowIdsByName.insert(id, id);
    }
    static const QRegularExpression prefixedNumber(R"(\AX\d+\z)");
    const bool hasPrefixedIds =
        std::ranges::any_of(topRow, [&](const QString& id) { return rowIdsByName.value(id, id) == id.mid(1); });
    for (QString& id : topRow) {
        id = rowIdsByName.value(id, hasPrefixedIds && id.contains(prefixedNumber) ? id.mid(1) : id)
                 .normalized(QString::NormalizationForm_C);
    }
    return topRow;
}

struct MatrixMissingCounts {
    std::size_t blankCount = 0;
    std::size_t unknownCount = 0;
};

/// Adds the labels of one matrix row. Person indexes equal the matrix's column indexes, from 0 to `personCount` - 1.
void addMatrixRow(RowCursor& row, std::uint32_t person, std::size_t personCount, const MissingValueMatcher& isMissing,
                  ParsedLabels& parsed, MatrixMissingCounts& missingCounts) {
    parsed.entries.push_back({person});
    for (std::uint32_t other = 0; other < std::max(row.fieldCount() - 1, personCount); ++other) {
        const Field cell = other + 1 < row.fieldCount() ? row[other + 1] : Field();
        if ((other == person && other < personCount) || (other >= personCount && cell.text.empty())) {
            continue;
        }
        if (isMissing(cell)) {
            ++(cell.text.empty() ? missingCounts.blankCount : missingCounts.unknownCount);
        } else if (const std::optional<bool> isFriend = parseLabel(cell.text); isFriend && other < personCount) {
            parsed.entries.push_back({person, other, *isFriend});
        } else {
            row.rejectRow(other + 1, isFriend
                                         ? Text::tr("The label %1 is under no id of the matrix header.")
                                         : Text::tr("%1 is not a label. Use 1 and 0, yes and no, or true and false."));
            return;
        }
    }
}

/// Sets the coverage from `missingCounts`. With closed coverage, non-friend entries are implied and are removed.
void resolveMatrixCoverage(ParsedLabels& parsed, const MatrixMissingCounts& missingCounts) {
    const bool hasZeros = std::ranges::contains(parsed.entries, false, &LabelEntry::isFriend);
    parsed.info.coverage = missingCounts.unknownCount == 0 && (missingCounts.blankCount == 0 || !hasZeros)
                               ? Coverage::Closed
                               : Coverage::Listed;
    if (parsed.info.coverage == Coverage::Closed) {
        std::erase_if(parsed.entries, [](const LabelEntry& entry) { return !entry.isFriend; });
    }
}

} // namespace

std::optional<bool> parseLabel(std::string_view text) {
    if (text == "0" || text == "1") {
        return text == "1";
    }
    const QString word = normalizeColumnName(toQString(text));
    static const QStringList trueWords{"true", "yes", "ja", "wahr", "y", "t", "x", "friend", "friends"};
    static const QStringList falseWords{"false", "no",        "nein",      "falsch",     "n",
                                        "f",     "nonfriend", "notfriend", "nonfriends", "stranger"};
    const double number = parseNumber(text, {}).value_or(-1);
    if (number == 1 || trueWords.contains(word)) {
        return true;
    }
    return number == 0 || falseWords.contains(word) ? std::optional(false) : std::nullopt;
}

ParsedLabels readNominations(TableReader& table, std::size_t personColumn,
                             const std::vector<std::size_t>& friendColumns, const QStringList& missingMarkers,
                             const ColumnNamePredicate& isHeaderName, const RunContext& context) {
    ParsedLabels parsed;
    const MissingValueMatcher isMissing(missingMarkers);
    // A header such as "person,0,1,2" is not detected as one, so check the first cell by name.
    bool isHeaderRow = !table.layout().hasHeader &&
                       isHeaderName(normalizeColumnName(toQString(table.layout().sampleRows.front()[personColumn])));
    std::string buffer;
    table.allowExtraFields();
    parsed.info.excludedRowCount += table.forEachRow(context, personColumn + 1, [&](RowCursor& row) {
        if (std::exchange(isHeaderRow, false)) {
            return;
        }
        if (isMissing(row[personColumn])) {
            ++parsed.info.excludedRowCount;
            row.excludeRow(RowCursor::ExclusionReason::MissingPerson);
            return;
        }
        const std::uint32_t respondent = parsed.names.intern(normalizeImportedId(row[personColumn].text, buffer));
        parsed.entries.push_back({respondent});
        for (std::size_t column = 0; column < row.fieldCount(); ++column) {
            const bool isFriendColumn = friendColumns.empty() ? column > personColumn
                                                              : std::ranges::contains(friendColumns, column) ||
                                                                    column >= table.layout().columnCount();
            if (isFriendColumn && row[column].text == row[personColumn].text) {
                ++parsed.info.selfPairCount;
            } else if (isFriendColumn && !isMissing(row[column])) {
                parsed.entries.push_back(
                    {respondent, parsed.names.intern(normalizeImportedId(row[column].text, buffer))});
            }
        }
    });
    return parsed;
}

void normalizeNomineeIds(ParsedLabels& parsed, const StringList* logIds) {
    static const QRegularExpression separator(R"(\s*[,;]\s*)");
    const auto stripPointZero = [](const QString& id) { return toQString(stripZeroFraction(id.toStdString())); };
    const StringList names = parsed.names.strings();
    QSet<QString> respondents;
    for (const LabelEntry& entry : parsed.entries) {
        respondents << toQString(names[entry.person]);
    }
    const bool hasFloatIds =
        std::ranges::any_of(respondents, [&](const QString& id) { return stripPointZero(id) != id; });
    const auto resolveNominees = [&](const QString& name) -> QStringList {
        if (respondents.contains(name) || (logIds != nullptr && logIds->findSorted(name.toStdString()))) {
            return {name};
        }
        const bool isCode = isNoAnswerCode(name.toStdString()) && logIds != nullptr &&
                            !findPersonById(*logIds, name.toStdString()) && !respondents.contains(stripPointZero(name));
        if (isCode || isMissingValue(name.toStdString()) ||
            QStringList{"-", "–", "none", "nobody", "no one"}.contains(name, Qt::CaseInsensitive)) {
            return {};
        }
        QStringList parts = name.split(separator, Qt::SkipEmptyParts);
        if (std::ranges::any_of(parts, [&](const QString& part) { return respondents.contains(part); })) {
            return parts;
        }
        return {hasFloatIds ? name : stripPointZero(name)};
    };
    ParsedLabels normalized{.info = parsed.info};
    for (const LabelEntry& entry : parsed.entries) {
        const std::uint32_t person = normalized.names.intern(names[entry.person]);
        normalized.entries.push_back({person});
        for (const QString& name :
             entry.other == LabelEntry::noPerson ? QStringList() : resolveNominees(toQString(names[entry.other]))) {
            const std::uint32_t other = normalized.names.intern(name.toStdString());
            if (other == person) {
                ++normalized.info.selfPairCount;
            } else {
                normalized.entries.push_back({person, other, entry.isFriend});
            }
        }
    }
    parsed = std::move(normalized);
}

bool isMatrixLayout(const TableLayout& layout) {
    const QStringList topRow = getMatrixTopRow(layout);
    const std::span rows = std::span(layout.sampleRows).subspan(layout.hasHeader ? 0 : 1);
    const auto isMatrixRow = [&](const std::vector<std::string>& row) {
        return topRow.contains(toQString(row.front()).normalized(QString::NormalizationForm_C)) &&
               (row.size() < 2 || isMissingValue(row[1]) || row[1] == "-" || parseLabel(row[1]));
    };
    return rows.size() >= 3 && 4 * std::ssize(rows) <= 5 * topRow.size() &&
           5 * std::ranges::count_if(rows, isMatrixRow) >= 4 * std::ssize(rows);
}

ParsedLabels readLabelMatrix(TableReader& table, const QStringList& missingMarkers, const RunContext& context) {
    const QStringList topRow = getMatrixTopRow(table.layout());
    ParsedLabels parsed;
    std::string buffer;
    std::vector<std::uint32_t> columnIds;
    // The top-left cell is a title or empty, except in R's output, which omits it.
    const bool isCornerId = std::ranges::any_of(
        std::span(table.layout().sampleRows).subspan(table.layout().hasHeader ? 0 : 1),
        [&](const std::vector<std::string>& row) { return toQString(row.front()) == topRow.value(0); });
    for (const QString& id : topRow.mid(isCornerId ? 0 : 1)) {
        columnIds.push_back(parsed.names.intern(normalizeImportedId(id.toStdString(), buffer)));
    }
    if (parsed.names.size() < columnIds.size()) {
        throw Error({table.path()}, Text::tr("An id occurs twice in the top row of the matrix."));
    }
    const MissingValueMatcher isMissing(missingMarkers);
    std::size_t rowCount = 0;
    MatrixMissingCounts missingCounts;
    bool isTopRow = !table.layout().hasHeader;
    table.allowExtraFields();
    parsed.info.excludedRowCount = table.forEachRow(context, 1, [&](RowCursor& row) {
        if (std::exchange(isTopRow, false)) {
            return;
        }
        const std::uint32_t person = parsed.names.intern(normalizeImportedId(row[0].text, buffer));
        missingCounts.unknownCount += person >= columnIds.size() ? 1 : 0;
        ++rowCount;
        addMatrixRow(row, person, columnIds.size(), isMissing, parsed, missingCounts);
    });
    missingCounts.unknownCount += parsed.info.excludedRowCount + (rowCount < columnIds.size() ? 1 : 0);
    resolveMatrixCoverage(parsed, missingCounts);
    return parsed;
}

} // namespace tiescope
