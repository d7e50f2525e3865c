#include "core/ties/analyses/network_figures.h"

#include "core/base/text.h"
#include "core/stats/ranking.h"
#include "core/stats/summaries.h"

#include <map>

namespace tiescope {

namespace {

/// Returns the CCDF of each respondent's number of rows that satisfy `isTie(row)`, omitting respondents with none.
template <typename Predicate>
Series makeRespondentDegreeSeries(const GroupedLabels& groupedLabels, const QString& name, SeriesStyle style,
                                  Predicate isTie) {
    std::vector<double> degrees(groupedLabels.groupCount());
    for (std::size_t group = 0; group < groupedLabels.groupCount(); ++group) {
        for (std::uint32_t row = groupedLabels.getRowRange(group).first; row < groupedLabels.getRowRange(group).end;
             ++row) {
            degrees[group] += isTie(row) ? 1 : 0;
        }
    }
    std::erase(degrees, 0);
    return makeCcdfSeries(degrees, name, style);
}

Series makeSurveyDegreeSeries(const GroupedLabels& groupedLabels) {
    return makeRespondentDegreeSeries(groupedLabels, Text::tr("Survey"), SeriesStyle::Neutral,
                                      [&](std::uint32_t row) { return groupedLabels.isPositive[row] != 0; });
}

Figure makeEmptyDegreeFigure(const QString& key, const QString& title, const QString& caption) {
    return {
        key, title, caption, {Text::tr("Degree"), Scale::Log, Format::Count}, {Text::tr("Share (CCDF)"), Scale::Log}};
}

/// Returns the mean clustering coefficient. If no node has a degree of 2 or more, adds a notice and returns an empty
/// cell.
Cell addClusteringFiguresAndGetMean(Report& report, const NetworkStatistics& statistics) {
    constexpr std::uint64_t binCount = 10;
    Series histogram{.name = Text::tr("People"), .mark = Mark::Bars, .width = 1.0 / binCount};
    for (std::size_t bin = 0; bin < binCount; ++bin) {
        histogram.addPoint((static_cast<double>(bin) + 0.5) / binCount, 0);
    }
    std::map<std::uint32_t, std::pair<double, double>> byDegree;
    double sum = 0;
    double personCount = 0;
    for (std::size_t node = 0; node < statistics.degrees.size(); ++node) {
        if (const std::optional<double> clustering = statistics.computeClusteringCoefficient(node)) {
            const std::uint64_t degree = statistics.degrees[node];
            ++histogram
                  .y[std::min(binCount * 2 * statistics.triangleCounts[node] / (degree * (degree - 1)), binCount - 1)];
            auto& [degreeSum, degreePersonCount] = byDegree[statistics.degrees[node]];
            degreeSum += *clustering;
            ++degreePersonCount;
            sum += *clustering;
            ++personCount;
        }
    }
    if (personCount == 0) {
        report.notices << Text::tr("Nobody has two ties, so clustering is undefined.");
        return {};
    }
    Series means{Text::tr("Mean clustering"), Mark::Points};
    for (const auto& [degree, totals] : byDegree) {
        means.addPoint(degree, totals.first / totals.second);
    }
    for (double& count : histogram.y) {
        count /= personCount;
    }
    report.figures.push_back(
        {"clustering",
         Text::tr("Clustering"),
         Text::tr("The share of a person's pairs of neighbours that are tied, among people with two ties or more."),
         {Text::tr("Clustering coefficient")},
         {Text::tr("Share of people"), Scale::Linear, Format::Percent},
         {histogram}});
    report.figures.push_back({"clustering-by-degree",
                              Text::tr("Clustering by degree"),
                              Text::tr("The mean clustering coefficient of the people with each degree."),
                              {Text::tr("Degree"), Scale::Log, Format::Count},
                              {.label = Text::tr("Mean clustering"), .range = Interval{-0.03, 1.03}},
                              {means}});
    return sum / personCount;
}

Figure makeComponentFigure(const std::vector<double>& sizes) {
    std::map<double, double> counts;
    for (const double size : sizes) {
        ++counts[size];
    }
    Series series{Text::tr("Components"), Mark::Points};
    for (const auto& [size, count] : counts) {
        series.addPoint(size, count);
    }
    return {"components",
            Text::tr("Components"),
            Text::tr("How many connected components have each size."),
            {Text::tr("People in the component"), Scale::Log, Format::Count},
            {.label = Text::tr("Components"),
             .scale = Scale::Log,
             .format = Format::Count,
             .range = Interval{0.8, 1.4 * std::max(std::ranges::max(series.y), 4.0)}},
            {series}};
}

} // namespace

Report describeNetwork(const NetworkStatistics& statistics) {
    std::vector<double> degrees(statistics.degrees.begin(), statistics.degrees.end());
    std::ranges::sort(degrees);
    Report report;
    Cell clustering;
    if (degrees.empty()) {
        report.notices << Text::tr("No pair reaches this threshold, so the network has no edges. Choose a lower one.");
    } else {
        Figure& figure = report.figures.emplace_back(
            makeEmptyDegreeFigure("degrees", Text::tr("Degrees"),
                                  Text::tr("The share of people with at least so many ties, among those with any.")));
        figure.series = {makeCcdfSeries(degrees, Text::tr("Inferred network"), SeriesStyle::Primary)};

        clustering = addClusteringFiguresAndGetMean(report, statistics);
        report.figures.push_back(makeComponentFigure(statistics.componentSizes));
    }
    report.fields = {
        makeCountField("nodes", Text::tr("People"), degrees.size(), Text::tr("Nodes: people with at least one tie.")),
        makeCountField("edges", Text::tr("Ties"), statistics.edgeCount,
                       Text::tr("Edges: pairs whose score in either direction is at or above the threshold.")),
        {{"median_degree", Text::tr("Median degree"), Format::Number,
          Text::tr("A person's degree is their number of ties.")},
         degrees.empty() ? Cell() : computeQuantile(degrees, 0.5)},
        makeCountField("max_degree", Text::tr("Max. degree"), degrees.empty() ? 0 : degrees.back(),
                       Text::tr("The most ties that one person has.")),
        makeCountField("components", Text::tr("Components"), statistics.componentSizes.size(),
                       Text::tr("Groups of people with no tie to anyone outside.")),
        makeCountField("largest_component", Text::tr("Largest"),
                       degrees.empty() ? 0 : std::ranges::max(statistics.componentSizes),
                       Text::tr("The people in the largest component.")),
        {{"mean_clustering", Text::tr("Clustering"), Format::Score,
          Text::tr(
              "The mean share of a person's pairs of neighbours that are tied, among people with two ties or more.")},
         clustering}};
    return report;
}

Figure makeRespondentDegreeFigure(const LabelledPairs& pairs, std::span<const double> scores,
                                  std::span<const Tick> thresholds) {
    Figure figure =
        makeEmptyDegreeFigure("respondent-degrees", Text::tr("Respondents' degrees"),
                              Text::tr("The friends that respondents named and met, beside the ties inferred for "
                                       "them among the same labelled pairs."));
    figure.series = {makeSurveyDegreeSeries(pairs.groupedLabels)};

    for (std::size_t index = 0; index < thresholds.size(); ++index) {
        const Tick& threshold = thresholds[index];
        const QString name =
            QString("%1 (≥ %2)").arg(threshold.label, formatNumber(threshold.position, Format::Number));
        figure.series.push_back(makeRespondentDegreeSeries(
            pairs.groupedLabels, name, fromIndex<SeriesStyle>(toIndex(SeriesStyle::Primary) + index),
            [&](std::uint32_t row) { return scores[row] >= threshold.position; }));
    }
    std::erase_if(figure.series, [](const Series& series) { return series.x.empty(); });
    return figure;
}

Figure makeNetworkFigure(const NetworkLayout& layout, double threshold, const StringList& names,
                         const PersonAttribute* attribute) {
    constexpr std::uint32_t maxColourCount = 10;
    constexpr std::size_t maxLinkCount = 12'000;
    Figure figure{
        "network", layout.centre ? Text::tr("Around one person") : Text::tr("The network"),
        Text::tr("Colours stand for %1, and larger dots have more ties. Faint dots have none here at this threshold.")
            .arg(attribute != nullptr ? quoteValue(attribute->name).toText() : Text::tr("communities"))};
    for (std::uint32_t value = 0;
         attribute != nullptr && std::cmp_less(value, attribute->values.size()) && value <= maxColourCount; ++value) {
        const bool isOtherCategory = value == maxColourCount;
        figure.series.push_back({.name = isOtherCategory ? Text::tr("Any other") : attribute->values[value].left(24),
                                 .mark = Mark::Points,
                                 .style = isOtherCategory ? SeriesStyle::Neutral : fromIndex<SeriesStyle>(value),
                                 .isIdentifying = !isOtherCategory && attribute->isIdentifying[value]});
    }
    Diagram& diagram = figure.diagram.emplace();
    std::vector<double> degrees(layout.people.size());
    for (const Edge& edge : layout.edges) {
        if (edge.weight < threshold || diagram.links.size() == maxLinkCount) {
            figure.title +=
                edge.weight < threshold ? QString() : ' ' + Text::tr("(the %L1 strongest ties)").arg(maxLinkCount);
            break;
        }
        diagram.links.push_back({static_cast<std::uint32_t>(edge.first), static_cast<std::uint32_t>(edge.second),
                                 formatNumber(edge.weight, Format::Number)});
        ++degrees[toIndex(edge.first)];
        ++degrees[toIndex(edge.second)];
    }
    for (std::size_t node = 0; node < layout.people.size(); ++node) {
        const std::uint32_t community =
            attribute != nullptr ? attribute->codes[toIndex(layout.people[node])] : layout.communities[node];
        const QString value =
            attribute != nullptr ? attribute->name + ": " + attribute->values.value(community, "–") + '\n' : QString();
        diagram.nodes.push_back(
            {.x = layout.positions[node].x(),
             .y = layout.positions[node].y(),
             .size = std::min(3.5 + 1.1 * std::sqrt(degrees[node]), 11.0),
             .style = community < maxColourCount ? fromIndex<SeriesStyle>(community) : SeriesStyle::Neutral,
             .label = toQString(names[toIndex(layout.people[node])]),
             .help = value + Text::tr("Ties drawn: %1").arg(formatCount(degrees[node])),
             .fillIntensity = degrees[node] > 0 ? 1 : 0.4,
             .isLabelAlwaysVisible = layout.people[node] == layout.centre});
    }
    return figure;
}

} // namespace tiescope
