#include "core/tabular/table_layout.h"

#include "core/base/text.h"
#include "core/io/dates.h"

#include <algorithm>
#include <map>
#include <ranges>

namespace tiescope {

namespace {

constexpr std::size_t separatorSampleRecordCount = 200;
constexpr std::size_t maxPreambleRecordCount = 100;

struct Record {
    std::vector<std::string> fields;
    std::size_t offset = 0;
    std::uint64_t line = 0;

    [[nodiscard]] std::size_t countNonEmptyFields() const {
        return fields.size() - static_cast<std::size_t>(std::ranges::count(fields, std::string()));
    }
    [[nodiscard]] bool isComment() const { return fields.front().starts_with('#') || fields.front().starts_with('%'); }
};

/// Returns up to `maxRecordCount` non-blank records, followed by an empty sentinel that marks their end.
std::vector<Record> readLeadingRecords(std::string_view head, bool isWholeFile, char separator,
                                       std::size_t maxRecordCount, LineUnit lineUnit = LineUnit::TextLine) {
    std::string text(isWholeFile ? head : head.substr(0, findCompleteRecordsEnd(head, separator)));
    text += '\n';
    const std::size_t size = text.size();
    text.append(splitterPaddingBytes, '\0');

    std::vector<Record> records;
    RecordSplitter splitter({text.data(), size}, separator, lineUnit);
    Record record;
    while (records.size() < maxRecordCount && splitter.readNextRecord()) {
        for (const Field& field : splitter.fields()) {
            record.fields.emplace_back(field.text);
        }
        if (record.countNonEmptyFields() > 0) {
            records.push_back(std::move(record));
        }
        record = {{}, std::min(splitter.readByteCount(), size - 1), splitter.readLineCount()};
    }
    records.push_back(record);
    return records;
}

struct FieldCountStatistics {
    std::size_t modalFieldCount = 0;       ///< The most common number of fields.
    std::size_t modalRecordCount = 0;      ///< Records with `modalFieldCount` fields.
    std::size_t multiFieldRecordCount = 0; ///< Records with more than one field.
    std::size_t recordCount = 0;
};

FieldCountStatistics computeFieldCountStatistics(std::span<const Record> records) {
    FieldCountStatistics statistics;
    std::map<std::size_t, std::size_t> recordCountByWidth;
    for (const Record& record : records) {
        if (!record.fields.empty() && (record.fields.size() > 1 || !record.isComment())) {
            ++statistics.recordCount;
            statistics.multiFieldRecordCount += record.fields.size() > 1 ? 1 : 0;
            ++recordCountByWidth[record.fields.size()];
        }
    }
    for (const auto& [width, count] : recordCountByWidth) {
        if (count >= statistics.modalRecordCount || statistics.modalFieldCount == 1) {
            statistics.modalFieldCount = width;
            statistics.modalRecordCount = count;
        }
    }
    return statistics;
}

char detectSeparator(std::string_view head, bool isWholeFile) {
    const auto evaluateSeparator = [&](char separator) {
        return computeFieldCountStatistics(
            readLeadingRecords(head, isWholeFile, separator, separatorSampleRecordCount));
    };
    std::optional<char> bestSeparator;
    FieldCountStatistics bestStatistics;
    for (const char separator : {'\t', ';', ',', '|'}) {
        const FieldCountStatistics statistics = evaluateSeparator(separator);
        if (3 * statistics.multiFieldRecordCount > statistics.recordCount &&
            std::pair(statistics.modalRecordCount, statistics.modalFieldCount) >
                std::pair(bestStatistics.modalRecordCount, bestStatistics.modalFieldCount)) {
            bestSeparator = separator;
            bestStatistics = statistics;
        }
    }
    // Spaces come last, since dates and names have them too.
    return bestSeparator.value_or(evaluateSeparator(' ').multiFieldRecordCount > 0 ? ' ' : ',');
}

/// Whether `first` has no number or date, and labels a column of `rest` that is over 90% numbers or dates.
bool isHeaderAboveValues(const Record& first, std::span<const Record> rest) {
    if (std::ranges::any_of(first.fields, isNumberOrDate)) {
        return false;
    }
    for (std::size_t column = 0; column < first.fields.size(); ++column) {
        const auto valueCount = std::ranges::count_if(rest, [&](const Record& record) {
            return column < record.fields.size() && isNumberOrDate(record.fields[column]);
        });
        if (!first.fields[column].empty() && 10 * static_cast<std::size_t>(valueCount) > 9 * rest.size()) {
            return true;
        }
    }
    return false;
}

/// Whether a field is numbered as those in its column are: "user1" among "user2" and "user3" is an id, not a name.
bool isNumberedLikeOthers(const Record& candidate, std::span<const Record> records) {
    const auto stripTrailingDigits = [](std::string_view text) {
        return text.substr(0, text.find_last_not_of("0123456789") + 1);
    };
    for (std::size_t column = 0; column < candidate.fields.size(); ++column) {
        const std::string_view stem = stripTrailingDigits(candidate.fields[column]);
        const auto hasSameStem = [&](const Record& record) {
            return column < record.fields.size() && stripTrailingDigits(record.fields[column]) == stem;
        };
        if (!stem.empty() && stem != candidate.fields[column] &&
            2 * (std::ranges::count_if(records, hasSameStem) - 1) >= std::ssize(records)) {
            return true;
        }
    }
    return false;
}

struct TableStart {
    std::size_t recordIndex = 0;
    bool isHeader = false;
};

TableStart findTableStart(std::span<const Record> records, std::size_t width, const ColumnNamePredicate& isKnownName,
                          bool isRagged) {
    const std::span<const Record> leadingRecords = records.first(std::min(records.size(), maxPreambleRecordCount));
    const auto countKnownNames = [&](const Record& record) {
        return std::ranges::count_if(record.fields, [&](const std::string& field) {
            return isKnownName(normalizeColumnName(toQString(field)));
        });
    };
    const auto isFullRow = [&](const Record& record) {
        return (isRagged || (record.countNonEmptyFields() >= std::min<std::size_t>(width, 2) &&
                             record.fields.size() + 1 >= width)) &&
               !record.isComment();
    };
    const auto firstFullIndex =
        static_cast<std::size_t>(std::ranges::find_if(leadingRecords, isFullRow) - leadingRecords.begin());

    // After the first full row, a header needs two known names and no values: ids can be "user" and "target".
    TableStart start{firstFullIndex == leadingRecords.size() ? 0 : firstFullIndex};
    std::ptrdiff_t maxKnownCount = 0;
    for (std::size_t index = 0; index < leadingRecords.size(); ++index) {
        const Record& record = leadingRecords[index];
        const std::ptrdiff_t knownCount = record.countNonEmptyFields() > 1 || width == 1 ? countKnownNames(record) : 0;
        const bool hasValues = knownCount > maxKnownCount && std::ranges::any_of(record.fields, isNumberOrDate);
        const bool isPlausibleHeader = index <= firstFullIndex
                                           ? knownCount >= 2 || (index == firstFullIndex && !hasValues)
                                           : knownCount >= 2 && !hasValues;
        if (knownCount > maxKnownCount && isPlausibleHeader && (isRagged || record.fields.size() <= 2 * width) &&
            !isNumberedLikeOthers(record, records)) {
            maxKnownCount = knownCount;
            start = {index, true};
        }
    }
    if (!start.isHeader) {
        start.isHeader = isHeaderAboveValues(records[start.recordIndex], records.subspan(start.recordIndex + 1));
    }
    return start;
}

/// The header of a Qualtrics export, and the number of rows from it to the first response.
struct QualtricsHeader {
    std::size_t recordIndex = 0;
    std::size_t recordCount = 0;
};

/// Qualtrics writes the questions' texts under the header, and in a CSV file then a row of {"ImportId":...}. Without
/// that row, the texts are recognised by the metadata columns, whose names they repeat.
std::optional<QualtricsHeader> findQualtricsHeader(std::span<const Record> records) {
    const auto isImportId = [](const std::string& field) {
        return field.starts_with("{\"ImportId\"") || field.starts_with("{'ImportId'");
    };
    const auto repeatsMetadataName = [](const auto& fields) {
        const auto& [name, text] = fields;
        return (name == "ResponseId" && text == "Response ID") || (name == "StartDate" && text == "Start Date") ||
               (name == "V1" && text == "ResponseID");
    };
    const std::size_t searchedCount = std::min(records.size(), maxPreambleRecordCount);
    for (std::size_t index = 1; index < searchedCount; ++index) {
        const std::vector<std::string>& fields = records[index].fields;
        if (std::ranges::any_of(fields, isImportId) && !std::ranges::any_of(fields, isNumberOrDate)) {
            const bool hasQuestionRow = index >= 2 && records[index - 2].countNonEmptyFields() > 1;
            return hasQuestionRow ? QualtricsHeader{index - 2, 3} : QualtricsHeader{index - 1, 2};
        }
    }
    for (std::size_t index = 1; index < searchedCount; ++index) {
        if (std::ranges::any_of(std::views::zip(records[index - 1].fields, records[index].fields),
                                repeatsMetadataName)) {
            return QualtricsHeader{index - 1, 2};
        }
    }
    return std::nullopt;
}

QStringList extractHeaderNames(const Record& header, std::span<const Record> body, char separator) {
    QStringList names;
    for (const std::string& field : header.fields) {
        names << toQString(field);
    }
    if (header.isComment() && (names.front().size() > 1 || separator == ' ')) {
        names.front() = names.front().mid(1).trimmed();
        if (names.front().isEmpty()) {
            names.removeFirst();
        }
    }
    // R's write.table gives its row names no header.
    const auto hasRowName = [&](const Record& record) {
        return std::ssize(record.fields) == names.size() + 1 && !record.fields.back().empty() &&
               parseDigits(record.fields.front());
    };
    const auto countDistinctFirstFields = [&] {
        std::map<std::string_view, int> values;
        for (const Record& record : body) {
            ++values[record.fields.front()];
        }
        return values.size();
    };
    if (!body.empty() && std::ranges::all_of(body, hasRowName) && countDistinctFirstFields() == body.size()) {
        names.prepend({});
    }
    return names;
}

NumberStyle detectNumberStyle(const TableLayout& layout) {
    int pointsOverCommas = 0;
    for (const std::vector<std::string>& row : layout.sampleRows) {
        for (const std::string& value : row) {
            if (const auto mark = detectDecimalMark(value)) {
                pointsOverCommas += *mark == '.' ? 1 : -1;
            }
        }
    }
    if (pointsOverCommas == 0) {
        return {layout.separator == ';' ? ',' : '.', false};
    }
    return {pointsOverCommas > 0 ? '.' : ',', true};
}

/// Fills in the members of `layout` that follow from its separator, apart from the number style.
void detectHeaderAndSample(TableLayout& layout, std::string_view head, bool isWholeFile, bool startsWithHeader,
                           const ColumnNamePredicate& isKnownName, bool isRagged) {
    const std::vector<Record> recordsWithSentinel =
        readLeadingRecords(head, isWholeFile, layout.separator, layoutSampleRecordCount, layout.lineUnit);
    const std::span<const Record> records = std::span(recordsWithSentinel).first(recordsWithSentinel.size() - 1);
    if (records.empty()) {
        return;
    }

    const std::size_t width = computeFieldCountStatistics(records).modalFieldCount;
    const std::optional<QualtricsHeader> qualtricsHeader = findQualtricsHeader(records);
    const TableStart start = qualtricsHeader    ? TableStart{qualtricsHeader->recordIndex, true}
                             : startsWithHeader ? TableStart{0, true}
                                                : findTableStart(records, width, isKnownName, isRagged);
    const std::size_t headerRecordCount = qualtricsHeader ? qualtricsHeader->recordCount : (start.isHeader ? 1 : 0);
    const std::size_t firstRowIndex = start.recordIndex + headerRecordCount;
    const std::span<const Record> body = records.subspan(firstRowIndex);
    layout.hasHeader = start.isHeader;
    layout.columnNames = start.isHeader ? extractHeaderNames(records[start.recordIndex], body, layout.separator)
                                        : QStringList(static_cast<qsizetype>(width));
    layout.bodyOffset = recordsWithSentinel[firstRowIndex].offset;
    layout.preambleLineCount = recordsWithSentinel[firstRowIndex].line;
    for (const Record& record : body) {
        if (!record.isComment() || record.fields.size() == layout.columnCount()) {
            layout.sampleRows.push_back(record.fields);
            layout.sampleRows.back().resize(layout.columnCount());
        }
    }
}

} // namespace

bool isNumberOrDate(const std::string& text) {
    return parseNumber(text, {.isCertain = true}) || parseDate(text, DateOrder::DayMonthYear) ||
           parseDate(text, DateOrder::MonthDayYear);
}

QString normalizeColumnName(const QString& header) {
    return header.toCaseFolded().removeIf([](QChar character) { return !character.isLetterOrNumber(); });
}

QString TableLayout::getColumnTitle(std::size_t column) const {
    const QString name = columnNames.value(static_cast<qsizetype>(column));
    return name.isEmpty() ? QString::number(column + 1) : name;
}

QString TableLayout::describeColumns() const {
    return hasHeader ? Text::tr("The columns are %1.").arg(columnNames.mid(0, 40).join(", "))
                     : Text::tr("The file has no header, so its columns are numbered 1 to %1.").arg(columnCount());
}

std::optional<std::size_t> TableLayout::findColumn(const QString& nameOrNumber) const {
    if (const qsizetype exactIndex = columnNames.indexOf(nameOrNumber); exactIndex >= 0) {
        return exactIndex;
    }
    if (const std::size_t number = nameOrNumber.toULongLong(); number >= 1 && number <= columnCount()) {
        return number - 1;
    }
    const QString name = normalizeColumnName(nameOrNumber);
    return name.isEmpty() ? std::nullopt : findColumnByAliases({name}, {});
}

std::optional<std::size_t> TableLayout::findColumnByAliases(const QStringList& aliases,
                                                            std::span<const std::size_t> excludedColumns) const {
    std::optional<std::size_t> found;
    qsizetype bestRank = aliases.size();
    for (std::size_t column = 0; column < columnCount(); ++column) {
        const qsizetype rank = aliases.indexOf(normalizeColumnName(columnNames[static_cast<qsizetype>(column)]));
        if (rank >= 0 && rank < bestRank && !std::ranges::contains(excludedColumns, column)) {
            bestRank = rank;
            found = column;
        }
    }
    return found;
}

TableLayout detectTableLayout(std::string_view head, bool isWholeFile, const ColumnNamePredicate& isKnownName,
                              bool isRagged) {
    const bool hasDeclaredSeparator = head.size() > 5 && (head.starts_with("sep=") || head.starts_with("SEP=")) &&
                                      (head[5] == '\n' || head[5] == '\r');
    TableLayout layout;
    layout.separator = hasDeclaredSeparator ? head[4] : detectSeparator(head, isWholeFile);
    detectHeaderAndSample(layout, head, isWholeFile, false, isKnownName, isRagged);
    layout.numberStyle = detectNumberStyle(layout);
    return layout;
}

TableLayout detectRecordLayout(std::string_view records, bool startsWithHeader, const ColumnNamePredicate& isKnownName,
                               bool isRagged) {
    // A cell beside the table cannot have been shifted there by a stray separator.
    TableLayout layout{.lineUnit = LineUnit::Record, .numberStyle = {.isCertain = true}, .allowsExtraFields = true};
    detectHeaderAndSample(layout, records, true, startsWithHeader, isKnownName, isRagged);
    return layout;
}

} // namespace tiescope
