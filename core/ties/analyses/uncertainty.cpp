#include "core/ties/analyses/uncertainty.h"

#include "core/base/text.h"
#include "core/ties/analyses/tie_rules.h"

namespace tiescope {

FeatureRef makeUncertaintyScore(const TiesData& data, bool isUndirected, const RunContext& context) {
    ThresholdSelector selector = ThresholdSelector::createForScore(data, {}, context);
    const FeatureRef score = selector.score();
    const double thresholdPosition =
        toAxisPosition(score->scale, selector.requireThreshold(selector.defaultRule(), context));
    Feature uncertainty = *score;
    uncertainty.key = "uncertainty";
    uncertainty.title = Text::tr("Uncertainty");
    uncertainty.help = Text::tr("1 for a pair on the threshold of “%1”, and less the further from it. Labels for such "
                                "pairs teach the most.")
                           .arg(score->title);
    uncertainty.family = FeatureFamily::Score;
    uncertainty.format = Format::Score;
    uncertainty.compute = [score, thresholdPosition, isUndirected,
                           labels = &data.getLabelLookup(context)](const PairBatch& pairs, double* values) {
        score->compute(pairs, values);
        for (std::size_t pairIndex = 0; pairIndex < pairs.size(); ++pairIndex) {
            const PersonId other = pairs.others[pairIndex];
            const bool isCandidate =
                (pairs.person < other || !isUndirected) && labels->getLabel(pairs.person, other) == Label::Unknown &&
                labels->getLabel(other, pairs.person) == Label::Unknown && !labels->isEdited(pairs.person, other);
            values[pairIndex] =
                isCandidate ? 1 / (1 + std::abs(toAxisPosition(score->scale, values[pairIndex]) - thresholdPosition))
                            : -qInf();
        }
    };
    return std::make_shared<const Feature>(std::move(uncertainty));
}

} // namespace tiescope
