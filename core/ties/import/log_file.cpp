#include "core/ties/import/log_file.h"

#include "core/base/text.h"
#include "core/ties/import/direction_inference.h"
#include "core/ties/import/role_detection.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace tiescope {

namespace {

ColumnNamePredicate makeLogHeaderPredicate(const ColumnChoices& choices) {
    QStringList chosenHeaders;
    for (const auto& [role, choice] : choices) {
        if (choice.toUInt() == 0 && choice != noColumnKeyword) {
            for (const QString& header : role == Role::Members ? choice.split(',') : QStringList{choice}) {
                chosenHeaders << normalizeColumnName(header);
            }
        }
    }
    return [chosenHeaders](const QString& name) {
        return !name.isEmpty() && (chosenHeaders.contains(name) || isLogColumnName(name));
    };
}

/// Throws Error if a sample id looks like 7.65612E+16. Spreadsheets round long ids this way, which merges people.
void rejectRoundedIds(const TableReader& table, const LogColumns& columns) {
    static const QRegularExpression scientificNotation(R"(^\d[.,]\d{1,14}E\+\d\d$)");
    std::vector<std::optional<std::size_t>> idColumns{columns[Role::Event]};
    idColumns.append_range(columns.getIdColumns());
    for (const std::optional<std::size_t> column : idColumns) {
        for (const std::vector<std::string>& row : table.layout().sampleRows) {
            if (column && scientificNotation.match(toQString(row[*column])).hasMatch()) {
                throw Error(
                    {table.path(), 0, table.layout().getColumnTitle(*column)},
                    Message(Text::tr("Ids such as %1 have been rounded by a spreadsheet. Export the log again, with "
                                     "this column as text."))
                        .arg(quoteValue(toQString(row[*column]))));
            }
        }
    }
}

/// If every sample count ends in a separator and "000", the separator is a decimal mark, not a thousands separator.
NumberStyle detectCountNumberStyle(const TableLayout& layout, const LogColumns& columns) {
    if (layout.numberStyle.isCertain) {
        return layout.numberStyle;
    }
    std::optional<char> decimalMark;
    for (const Role role : {Role::Assists, Role::IndirectAssists, Role::Betrayals}) {
        for (const std::vector<std::string>& row : layout.sampleRows) {
            const std::string_view text = columns[role] ? row[columns[role].value_or(0)] : std::string_view();
            if (isMissingValue(text)) {
                continue;
            }
            if (!hasAmbiguousMark(text) || !text.ends_with("000")) {
                return layout.numberStyle;
            }
            decimalMark = text[text.size() - 4];
        }
    }
    return decimalMark ? NumberStyle{.decimalMark = *decimalMark, .isCertain = true} : layout.numberStyle;
}

class NullBlockParser : public BlockParser {
public:
    void parseRows(RowCursor& /*rows*/) override {}
    void commitRows() override {}
};

/// Returns the time text of one row, prefixed with the date if that has its own column.
template <typename GetCellText>
std::string buildRowTimeText(const LogColumns& columns, GetCellText getCellText) {
    const std::optional<std::size_t> date = columns[Role::Date];
    return (date ? std::string(getCellText(*date)) + ' ' : std::string())
        .append(getCellText(columns[Role::Time].value_or(0)));
}

} // namespace

LogFile::LogFile(const QString& path, const LogFileOptions& options, const RunContext& context)
    : m_options(options), m_table(path, options.read, makeLogHeaderPredicate(options.columns)),
      m_columns(detectLogColumns(m_table, options, context)) {}

void LogFile::requireRadius() const {
    if (m_columns.shape() == LogShape::Positions && !m_options.radius) {
        throw Error({path()}, Text::tr("The file holds coordinates. Within how many metres do two people meet?"),
                    ErrorHint::Radius);
    }
}

bool LogFile::isDirected(const RunContext& context) const {
    return m_columns.shape() == LogShape::Contacts &&
           (m_options.isDirected ? *m_options.isDirected
                                 : findDirectionEvidence(m_table, m_columns, context) == DirectionEvidence::Directed);
}

std::vector<std::string> LogFile::getSampleTimeTexts() const {
    std::vector<std::string> times;
    for (const std::vector<std::string>& row : layout().sampleRows) {
        times.push_back(buildRowTimeText(m_columns, [&](std::size_t column) { return row[column]; }));
    }
    return times;
}

TimeColumn LogFile::detectTimeColumn(const RunContext& context) const {
    if (const std::optional<Error>& question = m_columns.question) {
        throw Error(*question);
    }
    rejectRoundedIds(m_table, m_columns);
    std::vector<std::string> sample = getSampleTimeTexts();
    const MissingValueMatcher isMissing(m_options.read.missingValueMarkers);
    std::erase_if(sample, [&](const std::string& text) { return isMissing({text}) || isPlaceholderDateText(text); });
    const auto searchTimes = [&](const std::function<bool(std::string_view)>& isConclusive) {
        m_table.searchRows(context, m_columns.getRequiredColumnCount(), [&](const RowCursor& row) {
            return isConclusive(buildRowTimeText(m_columns, [&](std::size_t column) { return row[column].text; }));
        });
    };
    const FilePosition position{m_table.path(), 0, layout().getColumnTitle(m_columns[Role::Time].value_or(0))};
    return {sample, m_options.time, layout().numberStyle, position, searchTimes};
}

LogRowFormat LogFile::makeRowFormat(const TimeColumn& times, const QTimeZone& zone) const {
    const QStringList& markers = m_options.read.missingValueMarkers;
    LogRowFormat format{.columns = m_columns,
                        .times = times,
                        .numberStyle = detectCountNumberStyle(layout(), m_columns),
                        .isMissing = MissingValueMatcher(markers),
                        .ids = {ColumnProfile(layout()), m_columns.getIdColumns(), markers},
                        .placeholderTimes = {times, getSampleTimeTexts()},
                        .zone = zone};
    for (const std::size_t column : m_columns.members) {
        format.memberLabels.push_back(
            (m_columns.isPresenceMatrix ? layout().getColumnTitle(column) : getMemberColumnStem(layout(), column))
                .toStdString());
    }
    format.hasSides =
        !m_columns.isPresenceMatrix &&
        std::ranges::adjacent_find(format.memberLabels, std::not_equal_to()) != format.memberLabels.end() &&
        std::ranges::count(format.memberLabels, format.memberLabels.front()) > 1;
    return format;
}

TableReader LogFile::reopenTable(const QString& encoding) const {
    ReadOptions options = m_options.read;
    options.encoding = encoding;
    options.shouldSkipBadRows = true;
    return {path(), options, makeLogHeaderPredicate(m_options.columns)};
}

QString LogFile::hashContent(const QString& encoding, const RunContext& context) const {
    TableReader reader = reopenTable(encoding);
    reader.parseAllRows(context, 0, [] { return std::make_unique<NullBlockParser>(); });
    return reader.fingerprint();
}

QString LogFile::computeFingerprint(const QString& contentHash, const QString& timeFormatKey,
                                    std::optional<Role> firstOmittedRole) const {
    QStringList parts =
        QStringList{contentHash, timeFormatKey, m_options.read.encoding} + m_options.read.missingValueMarkers;
    const ColumnChoices choices = m_columns.toChoices();
    for (const RoleInfo& info : getLogRoles()) {
        const bool isOmitted = firstOmittedRole && info.role >= *firstOmittedRole;
        if (info.role < Role::Weight) {
            parts << QString::number(isOmitted ? SIZE_MAX : m_columns[info.role].value_or(SIZE_MAX));
        } else if (!isOmitted && choices.at(info.role) != noColumnKeyword) {
            parts << info.key + ' ' + choices.at(info.role);
        }
    }
    if (!firstOmittedRole && m_columns.durationUnit) {
        parts << QString("duration-unit %1").arg(toIndex(*m_columns.durationUnit));
    }
    if (!firstOmittedRole && m_columns.listSeparator != 0 && !m_columns.isListSeparatorAssumed) {
        parts << QString("list-separator ") + m_columns.listSeparator;
    }
    Fingerprint fingerprint;
    fingerprint.addBytes(parts.join('\n').toStdString());
    return fingerprint.toHex();
}

FileImportResult LogFile::readInto(StagedLog& log, const RowTarget& target, const TimeColumn& times,
                                   const RunContext& context) {
    const LogRowFormat format = makeRowFormat(times, parseTimeZone(log.settings().timeZone));
    log.requireSpillSpace(m_table.estimatedRowCount());
    ParsedFileFacts facts;
    const RowStatistics& statistics = m_table.parseAllRows(
        context, m_columns.getRequiredColumnCount(), [&] { return makeLogRowParser(format, target, log, facts); });
    facts.rowCounts.addRowCounts({.readRowCount = statistics.readCount, .malformedCount = statistics.malformedCount});
    if (facts.layers.isEmpty()) {
        const auto firstInvalidRow = std::ranges::find(statistics.excludedRows, true, &ExcludedRow::isMalformed);
        const QString cause = firstInvalidRow == statistics.excludedRows.end()
                                  ? Text::tr("Each row lacks a time, a person, a second person or a place.")
                                  : firstInvalidRow->reason;
        throw Error({path()}, Text::tr("The file has no rows that can be used.") + ' ' + cause);
    }
    facts.layers.sort();
    ImportDetails details{.layers = facts.layers,
                          .kind = {.shape = m_columns.shape(), .isRelative = times.isRelative()},
                          .options = m_options,
                          .direction = findDirectionEvidence(m_table, m_columns, context),
                          .hasCoarseTimes = !facts.hasFineTimes,
                          .contentHash = m_table.fingerprint(),
                          .offsets = facts.offsets};
    for (const Role role : {Role::Team, Role::Place, Role::Assists, Role::IndirectAssists, Role::Betrayals}) {
        details.kind.roles[toIndex(role)] = m_columns[role].has_value() || (role == Role::Team && format.hasSides);
    }
    details.options.columns = m_columns.toChoices();
    details.options.layer =
        m_columns[Role::Layer] || target.layerName == getShapeKey(details.kind.shape) ? QString() : target.layerName;
    details.options.radius = details.kind.shape == LogShape::Positions ? m_options.radius : std::nullopt;
    return {.record = {.id = target.importId,
                       .file = path() == "-" ? path() : QFileInfo(path()).absoluteFilePath(),
                       .rowCounts = facts.rowCounts,
                       .fileBytes = static_cast<std::uint64_t>(QFileInfo(path()).size()),
                       .fingerprint = computeFingerprint(details.contentHash, times.makeFormatKey()),
                       .details = details.toJson()},
            .excludedRows = statistics.excludedRows,
            .columnMapping = m_columns.describeMapping(layout())};
}

} // namespace tiescope
