#include "core/dyads/analyses/study_overview.h"

#include "core/base/text.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/extraction/feature_sets.h"
#include "core/stats/ranking.h"
#include "core/stats/summaries.h"

#include <QSet>

#include <cmath>

namespace tiescope {

namespace {

Table makeFeatureSummaryTable(const Study& study) {
    Table table{"features",
                Text::tr("Features"),
                {{"name", Text::tr("Feature")},
                 {"set"},
                 {"set_title", Text::tr("Set")},
                 {"missing", Text::tr("Missing"), Format::Count,
                  Text::tr("Rows without a value. Models fill these in, unless the row has no value of the set.")},
                 {"mean", Text::tr("Mean"), Format::Number},
                 {"sd", Text::tr("SD"), Format::Number},
                 {"reason", Text::tr("Why missing"), Format::Private}}};
    for (const StudyFeature& feature : study.features) {
        std::vector<double> values = feature.numbers;
        std::erase_if(values, [](double value) { return qIsNaN(value); });
        const auto missingValueCount = std::ranges::count_if(makeIndexSequence(study.rows.size()),
                                                             [&](std::size_t row) { return feature.isMissing(row); });
        table.rows.push_back({feature.name, feature.set, getFeatureSetTitle(feature.set),
                              makeNumberCell(missingValueCount), values.empty() ? Cell() : computeMean(values),
                              values.size() < 2 ? Cell() : computeStandardDeviation(values),
                              explainMissingFeature(study, feature)});
    }
    return table;
}

Figure makeOutcomeHistogram(std::span<const double> ratings) {
    const RankedColumn ranked = rankColumn(ratings);
    const double range = ranked.distinctValues.back() - ranked.distinctValues.front();
    const bool hasIntegerBins = range <= 20 && std::ranges::all_of(ranked.distinctValues, [](double value) {
                                    return value == std::round(value);
                                });
    constexpr double binCount = 12;
    Series series{
        .name = Text::tr("Ratings"), .mark = Mark::Bars, .width = hasIntegerBins || range == 0 ? 1 : range / binCount};
    const double start = ranked.distinctValues.front() - (hasIntegerBins ? 0.5 : 0);
    while (static_cast<double>(series.x.size()) < (hasIntegerBins || range == 0 ? range + 1 : binCount)) {
        series.addPoint(start + (static_cast<double>(series.x.size()) + 0.5) * series.width, 0);
    }
    for (const double rating : ratings) {
        ++series.y[std::min(static_cast<std::size_t>((rating - start) / series.width), series.y.size() - 1)];
    }
    return {"outcome",
            Text::tr("Reported affiliation"),
            Text::tr("How the ratings are spread."),
            {Text::tr("Affiliation")},
            {Text::tr("Ratings"), Scale::Linear, Format::Count},
            {series}};
}

} // namespace

Report describeStudy(const Study& study) {
    QSet<QString> dyads;
    QSet<QString> personKeys;
    std::vector<double> ratings;
    for (const StudyRow& row : study.rows) {
        dyads << row.dyad;
        personKeys << (study.usesRoleIds ? row.dyad + QChar() + row.person : row.person);
        if (row.outcome) {
            ratings.push_back(*row.outcome);
        }
    }
    Report report{
        .fields = {makeCountField("dyads", Text::tr("Dyads"), dyads.size()),
                   makeCountField("people", Text::tr("People"), personKeys.size()),
                   makeCountField("rated_rows", Text::tr("Ratings"), ratings.size(),
                                  Text::tr("Rows with an outcome, which models learn from.")),
                   makeCountField("unrated_rows", Text::tr("Rows to predict"), study.rows.size() - ratings.size(),
                                  Text::tr("Rows without an outcome.")),
                   makeCountField("feature_count", Text::tr("Features"), study.features.size()),
                   {{"alpha", Text::tr("Cronbach's alpha"), Format::Score,
                     Text::tr("How consistently the items of the scale were answered. It needs two items or more.")},
                    study.outcomeAlpha ? Cell(*study.outcomeAlpha) : Cell()}},
        .tables = {makeFeatureSummaryTable(study)},
        .notices = study.notices + study.extractionNotices,
        .provenance = study.makeProvenanceFields()};
    std::ptrdiff_t missingStreamCount = 0;
    for (const StudyRow& row : study.rows) {
        missingStreamCount += std::ranges::count(row.streams, StreamStatus::State::Missing, &StreamStatus::state);
    }
    if (missingStreamCount > 0) {
        report.notices.prepend(
            Text::tr("Streams without features: %L1. The notes on each dyad say why.").arg(missingStreamCount));
    }
    if (study.isSimulated) {
        report.notices.prepend(Text::tr("This study is simulated. It describes no real people."));
    }
    if (ratings.empty()) {
        report.notices << Text::tr("No row has an outcome, so models can be applied here but not trained.");
    } else {
        report.figures = {makeOutcomeHistogram(ratings)};
    }
    return report;
}

Table makeStudyRowTable(const Study& study, bool shouldIncludeOutcome) {
    Table table{
        "rows", Text::tr("Rows"), {{"dyad", Text::tr("Dyad"), Format::Id}, {"person", Text::tr("Person"), Format::Id}}};
    if (shouldIncludeOutcome) {
        table.columns.push_back({"affiliation", Text::tr("Affiliation"), Format::Number});
    }
    for (const StudyFeature& feature : study.features) {
        table.columns.push_back(
            {feature.name, feature.name, feature.isCategorical() ? Format::Category : Format::Number});
    }
    for (std::uint32_t rowIndex = 0; rowIndex < study.rows.size(); ++rowIndex) {
        const StudyRow& row = study.rows[rowIndex];
        std::vector<Cell>& cells = table.rows.emplace_back(std::vector<Cell>{row.dyad, row.person});
        if (shouldIncludeOutcome) {
            cells.push_back(row.outcome ? Cell(*row.outcome) : Cell());
        }
        for (const StudyFeature& feature : study.features) {
            cells.push_back(feature.isMissing(rowIndex) ? Cell()
                                                        : (feature.isCategorical() ? Cell(feature.categories[rowIndex])
                                                                                   : Cell(feature.numbers[rowIndex])));
        }
    }
    return table;
}

} // namespace tiescope
