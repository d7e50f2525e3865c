#include "core/base/text.h"
#include "core/export/csv_writer.h"
#include "core/tabular/seconds.h"
#include "core/tabular/table_reader.h"
#include "core/words/timed_words.h"
#include "core/words/transcript_formats.h"

#include <QRegularExpression>

#include <algorithm>

namespace tiescope {

namespace {

enum TurnColumn : std::uint8_t { TurnText, TurnSpeaker, TurnStart, TurnEnd, TurnDuration, TurnDyad };

const std::array<QStringList, 6>& getTurnColumnAliases() {
    const auto addUnitSuffixes = [](const QStringList& names) {
        QStringList aliases;
        for (const QString& name : names) {
            for (const char* suffix : {"", "time", "s", "sec", "seconds", "ms", "timems", "times"}) {
                aliases << name + suffix;
            }
        }
        return aliases;
    };
    static const std::array<QStringList, 6> names{
        QStringList{"text", "utterance", "transcript", "message", "content", "words", "word", "transcription",
                    "sentence"},
        QStringList{"speaker", "speakerid", "speakername", "person", "personid", "participant", "participantid",
                    "player", "sender", "author", "user", "username", "name", "who", "role"},
        addUnitSuffixes({"start", "begin", "onset", "xmin", "tmin"}),
        addUnitSuffixes({"end", "stop", "offset", "xmax", "tmax"}),
        addUnitSuffixes({"duration"}),
        QStringList{"dyad", "dyadid", "pair", "pairid", "couple", "coupleid", "conversation", "conversationid",
                    "dialogue", "dialogueid", "session", "sessionid", "group", "groupid", "room", "roomid", "call",
                    "callid", "chatid"}};
    return names;
}

bool isTurnColumn(const QString& name) {
    return std::ranges::any_of(getTurnColumnAliases(), [&](const QStringList& names) { return names.contains(name); });
}

/// Clears the dyad ids if all are equal: the name of a file's only recording or session need not be a dyad id.
void clearDyadIdsIfAllEqual(Transcript& transcript) {
    std::vector<Utterance>& turns = transcript.utterances;
    if (std::ranges::all_of(turns,
                            [&](const Utterance& turn) { return turn.speaker.dyad == turns.front().speaker.dyad; })) {
        for (Utterance& turn : turns) {
            turn.speaker.dyad.clear();
        }
    }
}

/// Builds a transcript from the rows of a table.
class TurnCollector {
public:
    explicit TurnCollector(const TableLayout& layout)
        : m_columns(findTurnColumns(layout)), m_endColumn(m_columns[TurnEnd] ? TurnEnd : TurnDuration),
          m_starts(layout, m_columns[TurnStart].value_or(0)), m_ends(layout, m_columns[m_endColumn].value_or(0)),
          m_hasDyadHeader(layout.findColumnByAliases({"dyad", "dyadid"}, {}).has_value()),
          m_transcript{.hasWords = m_columns[TurnText].has_value()} {}

    [[nodiscard]] std::optional<std::size_t> findColumn(TurnColumn column) const { return m_columns[column]; }
    [[nodiscard]] bool hasTimes() const { return m_columns[TurnStart] && m_columns[m_endColumn]; }

    /// Returns the index of a column whose time is invalid, or nullopt if the row is valid.
    std::optional<std::size_t> addRow(const std::function<std::string_view(std::size_t)>& getCell) {
        const auto getCellText = [&](TurnColumn column) { return m_columns[column].transform(getCell).value_or(""); };
        std::string buffer;
        Utterance turn{
            .speaker = {.name = toQString(normalizeImportedId(stripZeroFraction(getCellText(TurnSpeaker)), buffer)),
                        .dyad = toQString(normalizeImportedId(stripZeroFraction(getCellText(TurnDyad)), buffer))},
            .text = toQString(getCellText(TurnText))};
        if (hasTimes() && !getCellText(TurnStart).empty() && !getCellText(m_endColumn).empty()) {
            const std::optional<double> start = m_starts.parseCell(getCellText(TurnStart));
            const std::optional<double> end = m_ends.parseCell(getCellText(m_endColumn));
            if (!start || !end) {
                return m_columns[start ? m_endColumn : TurnStart];
            }
            turn.time = {*start, m_endColumn == TurnEnd ? *end : *start + *end};
        }
        if (turn.time || !turn.text.isEmpty()) {
            m_transcript.utterances.push_back(turn);
        }
        return std::nullopt;
    }

    Transcript takeTranscript() {
        if (!m_hasDyadHeader) {
            clearDyadIdsIfAllEqual(m_transcript);
        }
        if (hasMillisecondTimes(m_transcript.utterances)) {
            convertMillisecondsToSeconds(m_transcript.utterances);
        }
        return std::move(m_transcript);
    }

private:
    using Columns = std::array<std::optional<std::size_t>, 6>;

    static Columns findTurnColumns(const TableLayout& layout) {
        Columns columns;
        std::ranges::transform(getTurnColumnAliases(), columns.begin(),
                               [&](const QStringList& names) { return layout.findColumnByAliases(names, {}); });
        return columns;
    }

    Columns m_columns;
    TurnColumn m_endColumn;
    SecondsColumn m_starts;
    SecondsColumn m_ends;
    bool m_hasDyadHeader;
    Transcript m_transcript;
};

} // namespace

bool isTurnTable(const QString& text) {
    static const QRegularExpression separators("[\t;,|]");
    return std::ranges::any_of(text.split('\n', Qt::SkipEmptyParts).mid(0, 5), [](const QString& line) {
        const QStringList fields = line.split(separators);
        const auto knownColumnCount = std::ranges::count_if(fields, isTurnColumn, normalizeColumnName);
        return knownColumnCount >= 2 && 2 * knownColumnCount > fields.size();
    });
}

std::optional<Transcript> parseUnquotedTurnTable(const QString& text) {
    constexpr qsizetype maxTitleLineCount = 20;
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString& line) { return line.trimmed().isEmpty(); });
    const QStringList leadingLines = lines.mid(0, maxTitleLineCount);
    const auto header = std::ranges::find_if(leadingLines, isTurnTable);
    if (header == leadingLines.end() || !text.contains('"')) {
        return std::nullopt;
    }
    const QChar separator = header->contains('\t') ? '\t' : ',';
    TableLayout layout;
    layout.columnNames = header->split(separator);
    TurnCollector turns(layout);
    const auto textColumn = static_cast<qsizetype>(turns.findColumn(TurnText).value_or(layout.columnCount()));
    const qsizetype trailingCount = layout.columnNames.size() - 1 - textColumn;
    // Only a last column can take the commas of its text.
    if (!turns.hasTimes() || trailingCount < 0 || (trailingCount > 0 && separator == ',')) {
        return std::nullopt;
    }
    for (const QString& line : lines.mid(header - leadingLines.begin() + 1)) {
        const QStringList fields = line.split(separator);
        // A short line continues a quoted text, so the table uses CSV's quoting. So does one with other quoted cells.
        if (fields.size() < layout.columnNames.size() ||
            (fields.first(textColumn) + fields.last(trailingCount)).join("").contains('"')) {
            return std::nullopt;
        }
        std::vector<std::string> cells;
        for (const QString& cell : fields.first(textColumn) +
                                       QStringList{line.section(separator, textColumn, -1 - trailingCount)} +
                                       fields.last(trailingCount)) {
            cells.push_back(cell.trimmed().toStdString());
        }
        if (turns.addRow([&](std::size_t column) {
                return isMissingCode(cells[column]) ? std::string_view() : cells[column];
            })) {
            return std::nullopt;
        }
    }
    return turns.takeTranscript();
}

Transcript readTurnTable(const QString& path, const QString& encoding, const RunContext& context) {
    TableReader table(path, {.encoding = encoding}, isTurnColumn);
    TurnCollector turns(table.layout());
    if (!turns.hasTimes() && !turns.findColumn(TurnText)) {
        throw Error({path}, Text::tr("A table of turns needs a column called text, or columns called start and end.") +
                                ' ' + table.layout().describeColumns());
    }
    const MissingValueMatcher isMissing;
    table.forEachRow(context, 1, [&](RowCursor& row) {
        if (const std::optional<std::size_t> invalidColumn = turns.addRow([&](std::size_t column) {
                return column < row.fieldCount() && !isMissing(row[column]) ? row[column].text : std::string_view();
            })) {
            row.rejectRow(*invalidColumn, Text::tr("%1 cannot be read as seconds."));
        }
    });
    return turns.takeTranscript();
}

Transcript parseRttm(const QString& text, const QString& path) {
    Transcript transcript{.hasWords = false};
    for (std::uint64_t lineNumber = 0; const QString& record : text.split('\n')) {
        ++lineNumber;
        const QStringList fields = record.simplified().split(' ');
        if (fields.front() != "SPEAKER") {
            continue;
        }
        const std::optional<double> start = parseNumber(fields.value(3).toStdString(), {});
        const std::optional<double> length = parseNumber(fields.value(4).toStdString(), {});
        if (!start || !length || fields.size() < 8) {
            throw Error({path, lineNumber}, Text::tr("An RTTM turn needs a start, a duration and a speaker."));
        }
        transcript.utterances.push_back({{.name = fields[7], .dyad = fields[1]}, Interval{*start, *start + *length}});
    }
    clearDyadIdsIfAllEqual(transcript);
    return transcript;
}

} // namespace tiescope
