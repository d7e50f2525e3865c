#include "core/ties/analyses/activity.h"

#include "core/base/text.h"
#include "core/stats/summaries.h"
#include "core/ties/engine/pass.h"

#include <QLocale>

namespace tiescope {

namespace {

/// The number of distinct people in each time slot of the week.
struct WeeklyActivity {
    std::vector<std::uint32_t> personCounts;

    static Micros getSlotWidth(const PairEngine& engine) {
        return std::clamp(engine.settings().binWidth, oneMinute, oneDay);
    }
    static std::size_t getSlotCount(const PairEngine& engine) {
        return static_cast<std::size_t>((oneWeek + getSlotWidth(engine) - 1) / getSlotWidth(engine));
    }

    void serializeFields(auto& archive) { archive(personCounts); }
    [[nodiscard]] bool isValid(const PairEngine& engine) const { return personCounts.size() == getSlotCount(engine); }
};

LargeVector<std::uint16_t> computeEventSlots(const PairEngine& engine, const LogIndex& index,
                                             const RunContext& context) {
    constexpr std::size_t eventsPerTask = 1 << 16;
    const Micros width = WeeklyActivity::getSlotWidth(engine);
    LargeVector<std::uint16_t> slotByEvent(index.times.size());
    PerWorker<ZoneClock> clocks(context);
    parallelFor(context, (slotByEvent.size() + eventsPerTask - 1) / eventsPerTask,
                [&, zone = engine.summary().makeClock(engine.settings())](std::size_t task, std::size_t worker) {
                    ZoneClock& clock = clocks.getOrCreate(worker, zone);
                    for (std::size_t event = task * eventsPerTask;
                         event < std::min((task + 1) * eventsPerTask, slotByEvent.size()); ++event) {
                        slotByEvent[event] = static_cast<std::uint16_t>(
                            engine.summary().computeTimeOfWeek(clock.toWallTime(index.times[event])) / width);
                    }
                });
    return slotByEvent;
}

std::vector<std::uint32_t> countPeopleBySlot(const PairEngine& engine, const LogIndex& index,
                                             std::span<const std::uint16_t> slotByEvent, PersonBlock block) {
    const Micros width = WeeklyActivity::getSlotWidth(engine);
    std::vector<std::uint32_t> personCounts(WeeklyActivity::getSlotCount(engine));
    std::vector lastPerson(personCounts.size(), fromIndex<PersonId>(engine.getPersonCount()));
    for (const PersonId person : block) {
        for (auto [membership, end] = index.getMembershipRange(person); membership < end; ++membership) {
            const std::uint32_t event = index.getEventIndex(membership);
            const Micros extraSlotCount =
                index.extraBinCounts.empty()
                    ? 0
                    : std::min(index.extraBinCounts[event] * engine.settings().binWidth, oneWeek) / width;
            for (std::size_t slot = slotByEvent[event],
                             remainingSlotCount = static_cast<std::size_t>(extraSlotCount) + 1;
                 remainingSlotCount > 0; --remainingSlotCount) {
                personCounts[slot] += std::exchange(lastPerson[slot], person) != person ? 1 : 0;
                slot = slot + 1 == personCounts.size() ? 0 : slot + 1;
            }
        }
    }
    return personCounts;
}

WeeklyActivity computeWeeklyActivity(const PairEngine& engine, const RunContext& context) {
    WeeklyActivity activity{std::vector<std::uint32_t>(WeeklyActivity::getSlotCount(engine))};
    const std::vector<PersonBlock> allBlocks = engine.splitIntoBlocks(engine.getPersonIds());
    Stage stage(context, Text::tr("Finding the weekly rhythm"), allBlocks.size());
    engine.forEachBand(allBlocks, IndexDetail::Cooccurrences, context,
                       [&](const LogIndex& index, std::span<const PersonBlock> blocks) {
                           const LargeVector<std::uint16_t> slotByEvent = computeEventSlots(engine, index, context);
                           mapInOrder(
                               context, blocks.size(),
                               [&](std::size_t blockIndex, std::size_t /*worker*/) {
                                   return countPeopleBySlot(engine, index, slotByEvent, blocks[blockIndex]);
                               },
                               [&](const std::vector<std::uint32_t>& personCounts) {
                                   std::ranges::transform(activity.personCounts, personCounts,
                                                          activity.personCounts.begin(), std::plus());
                                   stage.advance();
                               });
                       });
    return activity;
}

Figure makeWeeklyActivityFigure(const PairEngine& engine, const RunContext& context) {
    const Micros width = WeeklyActivity::getSlotWidth(engine);
    const WeeklyActivity activity = *getOrComputeStoredResult(engine, engine.makeCacheKey("rhythm"), context,
                                                              [&] { return computeWeeklyActivity(engine, context); });
    Series series{Text::tr("People"), Mark::Area};
    for (const std::uint32_t personCount : activity.personCounts) {
        series.addPoint((static_cast<double>(series.x.size()) + 0.5) * toSeconds(width) / toSeconds(oneHour),
                        personCount);
    }
    return {"weekly-rhythm",
            Text::tr("Weekly rhythm"),
            Text::tr("Distinct people ever seen in each %1 of the week.").arg(formatDurationForDisplay(width)),
            makeWeekAxis(engine),
            {Text::tr("People"), Scale::Linear, Format::Count},
            {series}};
}

} // namespace

Axis makeWeekAxis(const PairEngine& engine) {
    const bool isRelative = engine.summary().isRelative;
    Axis axis{.label = isRelative ? Text::tr("Day of the study's week")
                                  : Text::tr("Time of week (%1)").arg(engine.settings().timeZone),
              .scale = Scale::HourOfWeek,
              .range = Interval{0, 7 * 24}};
    for (int day = 0; day < 7; ++day) {
        axis.ticks.push_back({24.0 * day, isRelative ? Text::tr("Day %1").arg(day + 1)
                                                     : QLocale().dayName(day + 1, QLocale::ShortFormat)});
    }
    return axis;
}

Figure makeEventCountFigure(const PairEngine& engine, std::span<const PersonId> people) {
    std::vector<double> eventCounts;
    for (const PersonId person : people) {
        eventCounts.push_back(static_cast<double>(engine.getEventCount(person)));
    }
    return {"activity",
            Text::tr("Activity"),
            Text::tr("The share of people with at least so many events."),
            {Text::tr("Events"), Scale::Log, Format::Count},
            {Text::tr("Share of people (CCDF)"), Scale::Log},
            {makeCcdfSeries(eventCounts, Text::tr("People"), SeriesStyle::Primary)}};
}

Report describeActivity(const TiesData& data, const RunContext& context) {
    const PairEngine& engine = data.getPairEngine(context);
    return {.figures = {makeWeeklyActivityFigure(engine, context), makeEventCountFigure(engine, engine.getPersonIds())},
            .provenance = data.makeProvenance()};
}

} // namespace tiescope
