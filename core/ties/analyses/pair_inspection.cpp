#include "core/ties/analyses/pair_inspection.h"

#include "core/base/text.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/scoring/log_inputs.h"

#include <ranges>
#include <set>

namespace tiescope {

namespace {

/// The events and time bins in which one person was active, or two were together.
struct ActivityTimeline {
    std::vector<Micros> times; ///< The time of each event.
    std::vector<std::int64_t> bins;
    std::size_t ownEventCount = 0; ///< Without derived meetings.
    std::map<std::size_t, std::vector<std::int64_t>> binsByLayer;
};

std::vector<std::uint32_t> collectPersonEvents(const LogIndex& index, PersonId person) {
    std::vector<std::uint32_t> events;
    for (auto [membership, end] = index.getMembershipRange(person); membership < end; ++membership) {
        events.push_back(index.getEventIndex(membership));
    }
    return events;
}

ActivityTimeline buildActivityTimeline(const LogIndex& index, std::span<const std::uint32_t> events) {
    ActivityTimeline timeline;
    for (const std::uint32_t event : events) {
        timeline.times.push_back(index.times[event]);
        timeline.ownEventCount += index.events[event].isMeeting ? 0 : 1;
        const std::int64_t first = index.events[event].bin;
        for (std::vector<std::int64_t>* bins : {&timeline.bins, &timeline.binsByLayer[index.events[event].layer]}) {
            for (std::int64_t bin = bins->empty() ? first : std::max(first, bins->back() + 1);
                 bin <= index.getLastBin(event); ++bin) {
                bins->push_back(bin);
            }
        }
    }
    return timeline;
}

/// Returns the features of `pair` (no row if they never met), and the timelines of the person, of both and of the
/// other.
std::pair<PairTable, std::array<ActivityTimeline, 3>> computePairDetails(const PairEngine& engine,
                                                                         const FeatureList& features, DirectedPair pair,
                                                                         const RunContext& context) {
    PairScanner scanner(engine, prepareScan(engine, features, context));
    PairTable values(features);
    std::array<ActivityTimeline, 3> timelines;
    const std::array sortedPeople{std::min(pair.person, pair.other), std::max(pair.person, pair.other)};
    const std::array blocks{PersonBlock(sortedPeople).first(pair.person == pair.other ? 1 : 2)};
    engine.forEachBand(
        blocks, IndexDetail::Full, context, [&](const LogIndex& index, std::span<const PersonBlock> /*blocks*/) {
            const PairBatch batch = scanner.scanPerson(index, pair.person);
            values.appendFromBatch(batch, findBatchPositions(batch, [&](std::size_t position) {
                                       return batch.others[position] == pair.other;
                                   }));
            std::array<std::vector<std::uint32_t>, 3> events{
                collectPersonEvents(index, pair.person), {}, collectPersonEvents(index, pair.other)};
            const std::set<std::uint32_t> otherEvents(std::from_range, events[2]);
            events[1].assign_range(
                events[0] | std::views::filter([&](std::uint32_t event) { return otherEvents.contains(event); }));
            std::ranges::transform(events, timelines.begin(),
                                   [&](const auto& list) { return buildActivityTimeline(index, list); });
        });
    return {values, timelines};
}

Figure makeTimelineFigure(const PairEngine& engine, const std::array<ActivityTimeline, 3>& timelines,
                          const std::array<QString, 3>& names) {
    const bool isRelative = engine.summary().isRelative;
    ZoneClock clock = engine.summary().makeClock(engine.settings());
    Figure figure{"timeline",
                  Text::tr("Timeline"),
                  Text::tr("The bins in which each of the two was active, and those in which they met."),
                  {isRelative ? Text::tr("Time since the start of the study")
                              : Text::tr("Time (%1)").arg(engine.settings().timeZone),
                   isRelative ? Scale::DayNumber : Scale::Date},
                  {}};
    const auto addLane = [&](const QString& name, SeriesStyle style, bool isPerson,
                             std::span<const std::int64_t> bins) {
        const auto row = static_cast<double>(engine.summary().layers.size() + 1 - figure.series.size());
        Series series{.name = name,
                      .mark = Mark::Lane,
                      .style = style,
                      .width = toSeconds(engine.settings().binWidth),
                      .isPersonId = isPerson};
        for (const std::int64_t bin : bins) {
            series.addPoint(toSeconds(clock.toWallTime(bin * engine.settings().binWidth)), row);
        }
        figure.series.push_back(std::move(series));
        figure.y.ticks.push_back(isPerson ? Tick{row, {}, name} : Tick{row, name});
    };
    const std::vector<Layer>& layers = engine.summary().layers;
    addLane(names[0], SeriesStyle::Neutral, true, timelines[0].bins);
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        const auto bins = timelines[1].binsByLayer.find(layer);
        addLane(layers.size() == 1 ? names[1] : layers[layer].name,
                layers.size() == 1 ? SeriesStyle::Primary : fromIndex<SeriesStyle>(layer), false,
                bins == timelines[1].binsByLayer.end() ? std::span<const std::int64_t>() : bins->second);
    }
    addLane(names[2], SeriesStyle::Neutral, true, timelines[2].bins);
    figure.y.range = Interval{-0.6, static_cast<double>(layers.size()) + 1.6};
    return figure;
}

Figure makeLagFigure(const PairEngine& engine, const std::vector<std::int64_t>& bins) {
    constexpr std::int64_t maxBarCount = 168;
    const std::int64_t maxLagBins = engine.settings().maxLag ? engine.settings().maxLagInBins()
                                                             : std::max<std::int64_t>(bins.back() - bins.front(), 1);
    const std::int64_t binsPerBar = (maxLagBins + maxBarCount - 1) / maxBarCount;
    const bool usesDays = maxLagBins * engine.settings().binWidth > 2 * oneDay;
    const double binLength = toSeconds(engine.settings().binWidth) / toSeconds(usesDays ? oneDay : oneHour);
    const auto countPairsWithinLag = [&](std::int64_t lag) {
        std::size_t pairCount = 0;
        for (std::size_t later = 0, earliest = 0; later < bins.size(); ++later) {
            while (bins[later] - bins[earliest] > lag) {
                ++earliest;
            }
            pairCount += later - earliest;
        }
        return pairCount;
    };
    Series series{.name = Text::tr("Pairs of active bins"),
                  .mark = Mark::Bars,
                  .width = static_cast<double>(binsPerBar) * binLength};
    std::size_t previousPairCount = 0;
    for (std::int64_t lag = 0; lag < maxLagBins; lag += binsPerBar) {
        const std::size_t pairCount = countPairsWithinLag(std::min(lag + binsPerBar, maxLagBins));
        series.addPoint(static_cast<double>(lag) * binLength + series.width / 2,
                        static_cast<double>(pairCount - std::exchange(previousPairCount, pairCount)));
    }
    return {"lags",
            Text::tr("Autocorrelation by lag"),
            Text::tr("How long after one meeting another followed. The bars add up to the autocorrelation."),
            {usesDays ? Text::tr("Lag (days)") : Text::tr("Lag (hours)")},
            {Text::tr("Pairs of bins"), Scale::Linear, Format::Count},
            {series}};
}

Figure makeHourOfWeekFigure(const PairEngine& engine, std::span<const Micros> sharedTimes) {
    ZoneClock clock = engine.summary().makeClock(engine.settings());
    Series series{Text::tr("Shared events"), Mark::Bars};
    for (int hour = 0; hour < oneWeek / oneHour; ++hour) {
        series.addPoint(hour + 0.5, 0);
    }
    for (const Micros time : sharedTimes) {
        ++series.y[static_cast<std::size_t>(engine.summary().computeTimeOfWeek(clock.toWallTime(time)) / oneHour)];
    }
    return {"week",
            Text::tr("Hour of the week"),
            Text::tr("When in the week the two met."),
            makeWeekAxis(engine),
            {Text::tr("Shared events"), Scale::Linear, Format::Count},
            {series}};
}

Table makePairFeatureTable(const PairTable& pair, const PairTable& sampledPairs) {
    Table table{"features",
                Text::tr("Features"),
                {{"name", Text::tr("Feature")},
                 {"value", Text::tr("Value"), Format::Number},
                 {"share_below", Text::tr("Pairs below"), Format::Percent,
                  Text::tr("The share of all pairs that met whose value is lower. In a large log it comes from a "
                           "sample of people.")}}};
    for (const FeatureRef& feature : sampledPairs.features) {
        const double value = pair.getColumn(feature).front();
        const auto lowerCount =
            std::ranges::count_if(sampledPairs.getColumn(feature), [&](double other) { return other < value; });
        // The sample may lack this pair, which must still count in the denominator.
        const auto pairCount = std::max(std::ssize(sampledPairs.people), lowerCount + 1);
        table.rows.push_back(
            {feature->key, value, makeNumberCell(static_cast<double>(lowerCount) / static_cast<double>(pairCount))});
    }
    return table;
}

/// Adds each feature's contribution to the log-odds relative to a typical labelled pair, sorts the feature table by
/// descending absolute contribution, and adds the probability of friendship.
void addFeatureContributions(PairInspection& inspection, const CombinedModel& model, const PairTable& pair) {
    const DirectedPair people{pair.people.front(), pair.others.front()};
    const Eigen::VectorXd& weights =
        model.isBeyondSurvey(people) ? model.weightsWithoutAnswers : model.getWeights(people.person);
    const double baseline = weights[0] + weights.tail(model.meanLogInputs.size()).dot(model.meanLogInputs);
    Table& table = inspection.report.tables.front();
    table.columns.push_back(
        {"contribution", Text::tr("Pull"), Format::Difference,
         Text::tr("What the feature adds to the log-odds of friendship in the combined model, against a typical "
                  "labelled pair. Features overlap, so one may offset another.")});
    double logOdds = baseline;
    for (std::vector<Cell>& row : table.rows) {
        row.emplace_back(0.0);
    }
    const Eigen::MatrixXd logarithms = buildLogInputMatrix(pair, model.inputs);
    for (Eigen::Index input = 0; const FeatureRef& feature : model.inputs) {
        const double contribution = weights[input + 1] * (logarithms(0, input) - model.meanLogInputs[input]);
        if (const auto row =
                std::ranges::find(table.rows, Cell(feature->key), [](const auto& cells) { return cells.front(); });
            row != table.rows.end()) {
            row->back() = contribution;
        } else {
            table.rows.push_back({feature->key, feature->computeFromPeople(people), Cell(), contribution});
            inspection.features.push_back(feature);
        }
        logOdds += contribution;
        ++input;
    }
    std::ranges::stable_sort(table.rows, std::greater(),
                             [](const std::vector<Cell>& row) { return std::abs(std::get<double>(row.back())); });
    std::ranges::transform(table.rows, inspection.features.begin(),
                           [features = inspection.features](const std::vector<Cell>& row) {
                               return findFeature(features, std::get<QString>(row.front()));
                           });
    const ReportField probability{{"probability", Text::tr("Probability of friendship"), Format::Percent},
                                  logOddsToProbability(logOdds)};
    inspection.report.fields.insert(
        inspection.report.fields.end(),
        {probability, {{"typical_log_odds", Text::tr("Log-odds of a typical pair"), Format::Difference}, baseline}});
    inspection.summary += ' ' + Text::tr("The probability of friendship is %1.").arg(probability.formatValue());
}

} // namespace

PairInspection inspectPair(const TiesData& data, DirectedPair pair, const RunContext& context) {
    const PairEngine& engine = data.getPairEngine(context);
    const StringList& names = data.getPersonNames(context);
    PairInspection inspection{toQString(names[toIndex(pair.person)]), toQString(names[toIndex(pair.other)]),
                              data.getLabelLookup(context).getLabel(pair.person, pair.other),
                              data.getLabelLookup(context).isEdited(pair.person, pair.other)};
    const auto [values, timelines] = computePairDetails(engine, data.getFeatures(context), pair, context);
    if (values.size() == 0) {
        throw Error(Message(Text::tr("%1 and %2 never met in the log."))
                        .arg(quoteId(inspection.person), quoteId(inspection.other)));
    }

    const std::vector<Micros>& sharedTimes = timelines[1].times;
    const std::vector<std::int64_t>& bins = timelines[1].bins;
    ZoneClock clock = engine.summary().makeClock(engine.settings());
    std::set<std::int64_t> days;
    for (const Micros time : sharedTimes) {
        days.insert(floorDivide(clock.toWallTime(time), oneDay));
    }
    const auto formatSharedFraction = [&](const ActivityTimeline& timeline) {
        return formatNumber(
            std::min(1.0, static_cast<double>(sharedTimes.size()) / static_cast<double>(timeline.ownEventCount)),
            Format::Percent);
    };
    const QString cooccurrenceText =
        sharedTimes.size() == 1 ? Text::tr("They met once")
        : days.size() == 1      ? Text::tr("They met %L1 times on one day").arg(sharedTimes.size())
                                : Text::tr("They met %L1 times on %L2 days").arg(sharedTimes.size()).arg(days.size());
    inspection.features = values.features;
    inspection.summary =
        Text::tr("%1, which is %2 of the first person's events and %3 of the other's.")
            .arg(cooccurrenceText, formatSharedFraction(timelines[0]), formatSharedFraction(timelines[2]));
    inspection.report = {
        .fields = {{{"person", Text::tr("Person"), Format::Id}, inspection.person},
                   {{"other", Text::tr("Other"), Format::Id}, inspection.other},
                   makeCountField("shared_events", Text::tr("Shared events"), sharedTimes.size()),
                   makeCountField("shared_bins", Text::tr("Active bins"), bins.size()),
                   makeCountField("shared_days", Text::tr("Days"), days.size())},
        .tables = {makePairFeatureTable(values, data.getSampledPairs(context))},
        .figures = {makeTimelineFigure(engine, timelines, {inspection.person, Text::tr("Together"), inspection.other}),
                    makeLagFigure(engine, bins), makeHourOfWeekFigure(engine, sharedTimes)},
        .provenance = data.makeProvenance()};
    if (canTrainCombinedModel(data, context)) {
        addFeatureContributions(inspection, *data.getTrainedCombination(context).model, values);
    }
    return inspection;
}

} // namespace tiescope
