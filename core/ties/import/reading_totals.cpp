#include "core/ties/import/reading_totals.h"

#include "core/ties/import/event_order.h"
#include "core/ties/import/sorted_names.h"

#include <QDir>

namespace tiescope {

namespace {

/// Passes on the first blocks of a table, and requests a stop once they have enough rows.
class LimitedParser : public BlockParser {
public:
    LimitedParser(std::unique_ptr<BlockParser> parser, ReadingTotals& totals, std::stop_source stopSource)
        : m_parser(std::move(parser)), m_totals(totals), m_stopSource(std::move(stopSource)) {}

    void parseRows(RowCursor& rows) override {
        m_parser->parseRows(rows);
        m_blockRowCount = rows.statistics().readCount;
    }

    void commitRows() override {
        constexpr std::uint64_t maxRowCount = 250'000;
        if (m_totals.rowCount >= maxRowCount) {
            m_totals.isWholeFile = false;
            m_stopSource.request_stop();
            return;
        }
        m_parser->commitRows();
        m_totals.rowCount += m_blockRowCount;
    }

private:
    std::unique_ptr<BlockParser> m_parser;
    ReadingTotals& m_totals;
    std::stop_source m_stopSource;
    std::uint64_t m_blockRowCount = 0;
};

} // namespace

ReadingTotals countReadingTotals(const LogFile& file, const TimeColumn& times, const RunContext& context) {
    std::stop_source stopSource;
    const std::stop_callback forwardStop(context.stopToken, [&] { stopSource.request_stop(); });
    RunContext limitedContext = context;
    limitedContext.stopToken = stopSource.get_token();
    limitedContext.onProgress = nullptr;

    const LogRowFormat format = file.makeRowFormat(times, QTimeZone::utc());
    const RowTarget target{.importId = 1, .layerName = "preview"};
    StagedLog log(QDir::temp().filePath("preview"), {}, context);
    ParsedFileFacts facts;
    ReadingTotals totals;
    try {
        file.reopenTable(file.options().read.encoding)
            .parseAllRows(limitedContext, file.columns().getRequiredColumnCount(), [&] {
                return std::make_unique<LimitedParser>(makeLogRowParser(format, target, log, facts), totals,
                                                       stopSource);
            });
    } catch (const Cancelled&) {
        context.throwIfCancelled();
    }
    const SortedNames names = sortLogNames(log.names().takeNames(), false, context);
    totals.personCount = names.names.people.size();
    const EventRules rules{file.columns().shape(), file.isDirected(context),
                           facts.hasFineTimes ? std::set<std::uint16_t>() : std::set{target.importId}};
    std::pair<Micros, Micros> timeRange{latestTime, earliestTime};
    for (const QString& layerName : facts.layers) {
        log.takeBatches({.name = layerName, .kind = {.shape = rules.shape}}, [&](StagedRows& rows, bool /*isFinal*/) {
            for (const EventOrder order = orderEvents(rows, rules, names.recoding, {}, context);
                 const EventRef& event : order.events) {
                ++totals.eventCount;
                timeRange = {std::min(timeRange.first, event.time), std::max(timeRange.second, event.time)};
            }
            rows.clear();
        });
    }
    totals.dayCount =
        std::max<std::int64_t>(floorDivide(timeRange.second, oneDay) - floorDivide(timeRange.first, oneDay) + 1, 0);
    return totals;
}

} // namespace tiescope
