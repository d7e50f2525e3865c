#include "core/ties/analyses/history.h"

#include "core/base/text.h"
#include "core/stats/summaries.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/dataset/scores.h"

namespace tiescope {

namespace {

constexpr std::size_t minRespondentsPerBin = 10;
constexpr std::size_t minFriendsPerBin = 20;

/// Returns the exclusive upper edge of the paper's bin for `eventCount`. Bins are 10 wide below 100, and then 100 wide.
std::size_t computeBinUpperEdge(std::size_t eventCount) {
    const std::size_t width = eventCount < 100 ? 10 : 100;
    return (eventCount / width + 1) * width;
}

/// The labelled pairs of a subset of the respondents.
struct Stratum {
    std::vector<std::uint32_t> groups;
    std::vector<std::uint32_t> rows;
    GroupedLabels groupedLabels;
    std::vector<Split> splits;
};

Stratum makeStratum(const GroupedLabels& allLabels, std::vector<std::uint32_t> groups, const SplitOptions& options) {
    std::ranges::sort(groups);
    Stratum stratum{std::move(groups)};
    for (const std::uint32_t group : stratum.groups) {
        for (std::uint32_t row = allLabels.getRowRange(group).first; row < allLabels.getRowRange(group).end; ++row) {
            const auto mirror = allLabels.mirrorGroup[row] == GroupedLabels::noGroup
                                    ? stratum.groups.end()
                                    : std::ranges::lower_bound(stratum.groups, allLabels.mirrorGroup[row]);
            const bool isMirrorInStratum = mirror != stratum.groups.end() && *mirror == allLabels.mirrorGroup[row];
            stratum.rows.push_back(row);
            stratum.groupedLabels.isPositive.push_back(allLabels.isPositive[row]);
            stratum.groupedLabels.mirrorGroup.push_back(
                isMirrorInStratum ? static_cast<std::uint32_t>(mirror - stratum.groups.begin())
                                  : GroupedLabels::noGroup);
        }
        stratum.groupedLabels.groupStarts.push_back(static_cast<std::uint32_t>(stratum.rows.size()));
    }
    stratum.splits = drawRandomHalfSplits(stratum.groupedLabels, options.repeatCount, options.seed);
    return stratum;
}

/// Merges bins in ascending order until each has enough respondents and friends. The remainder joins the last stratum.
std::vector<Stratum> stratifyByEventCount(const GroupedLabels& groupedLabels, std::span<const double> eventCounts,
                                          const SplitOptions& options) {
    const std::vector<std::uint32_t> order = computeSortOrder(eventCounts);
    const auto getUpperEdgeAt = [&](std::size_t position) {
        return computeBinUpperEdge(static_cast<std::size_t>(eventCounts[order[position]]));
    };
    std::vector<Stratum> strata;
    std::vector<std::uint32_t> groups;
    std::size_t friendCount = 0;
    for (std::size_t position = 0; position < order.size(); ++position) {
        groups.push_back(order[position]);
        friendCount += groupedLabels.countPositivesInGroup(order[position]);
        const bool isLastInBin =
            position + 1 == order.size() || getUpperEdgeAt(position + 1) != getUpperEdgeAt(position);
        if (isLastInBin && groups.size() >= minRespondentsPerBin && friendCount >= minFriendsPerBin) {
            if (Stratum stratum = makeStratum(groupedLabels, groups, options); !stratum.splits.empty()) {
                strata.push_back(std::move(stratum));
                groups.clear();
                friendCount = 0;
            }
        }
    }
    if (strata.empty()) {
        throw Error(Text::tr("There are too few respondents: a bin of history needs %1 respondents and %2 friends, and "
                             "the labels have %L3 and %L4.")
                        .arg(minRespondentsPerBin)
                        .arg(minFriendsPerBin)
                        .arg(groupedLabels.groupCount())
                        .arg(groupedLabels.countPositives()),
                    ErrorHint::Labels);
    }
    if (!groups.empty()) {
        groups.insert(groups.end(), strata.back().groups.begin(), strata.back().groups.end());
        strata.back() = makeStratum(groupedLabels, groups, options);
    }
    return strata;
}

HistoryBin makeHistoryBin(const Stratum& stratum, std::size_t minEventCount, const LabelledPairs& pairs,
                          std::span<const double> eventCounts) {
    HistoryBin bin{minEventCount};
    std::vector<double> binEventCounts;
    for (const std::uint32_t group : stratum.groups) {
        bin.respondents.push_back(pairs.respondents[group]);
        binEventCounts.push_back(eventCounts[group]);
    }
    std::ranges::sort(binEventCounts);
    bin.endEventCount = computeBinUpperEdge(static_cast<std::size_t>(binEventCounts.back()));
    bin.medianEventCount = computeQuantile(binEventCounts, 0.5);
    return bin;
}

} // namespace

Figure makeHistoryLengthFigure(const TiesData& data, const RunContext& context) {
    Figure lengthFigure = makeEventCountFigure(data.getPairEngine(context), data.getPairEngine(context).getPersonIds());
    lengthFigure.key = "history-lengths";
    lengthFigure.title = Text::tr("Lengths of history");
    return lengthFigure;
}

HistoryAnalysis analyseHistory(const TiesData& data, const EvaluationOptions& options, const RunContext& context) {
    const FeatureList features = selectFeatures(data, options.features, context, "paper");
    const LabelledPairs& pairs = data.getLabelledPairs(context, features);
    const PairEngine& engine = data.getPairEngine(context);
    requireBothClasses(pairs);
    std::vector<double> eventCounts;
    eventCounts.reserve(pairs.respondents.size());
    for (const PersonId person : pairs.respondents) {
        eventCounts.push_back(static_cast<double>(engine.getEventCount(person)));
    }
    const std::vector<Stratum> strata = stratifyByEventCount(pairs.groupedLabels, eventCounts, options.splits);

    std::vector<HeldOutScores> scores(strata.size() * features.size());
    Stage stage(context, Text::tr("Scoring each length of history"), scores.size());
    parallelFor(context, scores.size(), [&](std::size_t task, std::size_t /*worker*/) {
        const Stratum& stratum = strata[task / features.size()];
        const std::vector<double>& column = pairs.table.getColumn(features[task % features.size()]);
        std::vector<double> values(stratum.rows.size());
        std::ranges::transform(stratum.rows, values.begin(), [&](std::uint32_t row) { return column[row]; });
        const RankedColumn ranked = rankColumn(values);
        scores[task] = computeHeldOutScores(values, ranked, countClasses(ranked, stratum.groupedLabels.isPositive),
                                            stratum.groupedLabels, stratum.splits, options.splits.seed);
        stage.advance();
    });

    Table longTable{
        "bins", {}, {{"feature"}, {"from"}, {"to"}, {"auc"}, {"standard_error"}, {"respondents"}, {"friends"}}};
    Table wideTable{"by_history",
                    Text::tr("AUC by history"),
                    {{"events", Text::tr("Events")},
                     {"respondents", Text::tr("Respondents"), Format::Count},
                     {"friends", Text::tr("Friends"), Format::Count}}};
    Figure figure{
        "history",
        Text::tr("AUC by length of history"),
        Text::tr(
            "Held-out AUC among respondents with about so many events. Bands are one standard error to either side."),
        {Text::tr("Events of the respondent (median of each bin)"), Scale::Log, Format::Number},
        {Text::tr("AUC")}};
    for (const FeatureRef& feature : features) {
        wideTable.columns.push_back({feature->key, feature->title, Format::Score, feature->help});
        figure.series.push_back({feature->title, Mark::LinePoints, feature->style});
    }
    HistoryAnalysis history;
    for (const Stratum& stratum : strata) {
        const std::span<const HeldOutScores> stratumScores =
            std::span(scores).subspan(history.bins.size() * features.size(), features.size());
        const HistoryBin& bin = history.bins.emplace_back(
            makeHistoryBin(stratum, history.bins.empty() ? 0 : history.bins.back().endEventCount, pairs, eventCounts));
        const Cell respondentCountCell = makeNumberCell(bin.respondents.size());
        const Cell friendCountCell = makeNumberCell(stratum.groupedLabels.countPositives());
        wideTable.rows.push_back(
            {formatCount(std::max<std::size_t>(bin.minEventCount, 1)) + u'–' + formatCount(bin.endEventCount - 1),
             respondentCountCell, friendCountCell});
        for (std::size_t featureIndex = 0; featureIndex < features.size(); ++featureIndex) {
            const double standardError = computeStandardDeviation(stratumScores[featureIndex].aucShifts);
            longTable.rows.push_back({features[featureIndex]->key, makeNumberCell(bin.minEventCount),
                                      makeNumberCell(bin.endEventCount), stratumScores[featureIndex].auc, standardError,
                                      respondentCountCell, friendCountCell});
            wideTable.rows.back().emplace_back(stratumScores[featureIndex].auc);
            figure.series[featureIndex].addPoint(bin.medianEventCount, stratumScores[featureIndex].auc);
            figure.series[featureIndex].error.push_back(standardError);
        }
    }
    figure.series.insert(figure.series.begin(),
                         {Text::tr("Chance"),
                          Mark::Guide,
                          SeriesStyle::Neutral,
                          {history.bins.front().medianEventCount, history.bins.back().medianEventCount},
                          {0.5, 0.5}});
    Figure lengthFigure = makeEventCountFigure(engine, pairs.respondents);
    lengthFigure.key = "history-lengths";
    lengthFigure.title = Text::tr("Lengths of history");
    lengthFigure.caption = Text::tr("The share of respondents with at least so many events.");
    lengthFigure.y.label = Text::tr("Share of respondents (CCDF)");
    history.report = {.tables = {longTable, wideTable},
                      .figures = {figure, lengthFigure},
                      .provenance = options.splits.makeProvenance(data)};
    return history;
}

} // namespace tiescope
