#include "core/ties/dataset/tie_scorers.h"

#include "core/base/text.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/scoring/significance.h"

#include <ranges>

namespace tiescope {

namespace {

template <const QLatin1StringView& Key>
TieScorer makeCombinedScorer() {
    return {.key = Key,
            .createScore = [](const TiesData& data,
                              const RunContext& context) { return data.getTrainedCombination(context, Key).score; },
            .hasInputs = [](const TiesData& data) { return data.hasLabels(); },
            .isUsable = canTrainCombinedModel,
            .getLabelledScores =
                [](const TiesData& data, const RunContext& context) {
                    return data.getTrainedCombination(context, Key).labelledScores;
                },
            .getOwnThreshold =
                [](const TiesData& data, const RunContext& context) {
                    return data.hasChosenLabels(context)
                               ? std::optional(data.getTrainedCombination(context, Key).model->threshold)
                               : std::nullopt;
                },
            .canTrainOnLabels = true};
}

TieScorer makePretrainedScorer() {
    return {.key = pretrainedScoreKey,
            .createScore =
                [](const TiesData& data, const RunContext& context) {
                    return makeCombinedScoreFeature(data.getPretrainedModel(context), pretrainedScoreKey);
                },
            .getOwnThreshold =
                [](const TiesData& data, const RunContext& context) {
                    return std::optional(data.getPretrainedModel(context)->threshold);
                }};
}

FeatureRef createSavedModelScore(const TiesData& data, const RunContext& context) {
    if (data.savedModel().isEmpty()) {
        throw Error(Text::tr("The project has no saved model."), ErrorHint::Usage);
    }
    return makeSavedModelScore(data, data.savedModel(), context);
}

/// Settings and attributes may have changed since the model was imported.
bool isSavedModelCompatible(const TiesData& data, const RunContext& context) {
    return captureError(
               [&] { return parseCombinedModel(data.savedModel(), data.getNamedFeatures(context), data.settings()); })
        .has_value();
}

TieScorer makeSavedModelScorer() {
    return {.key = savedModelScoreKey,
            .createScore = createSavedModelScore,
            .hasInputs = [](const TiesData& data) { return !data.savedModel().isEmpty(); },
            .isUsable = isSavedModelCompatible,
            .getOwnThreshold =
                [](const TiesData& data, const RunContext& /*context*/) {
                    return std::optional(data.savedModel()["threshold"].toDouble());
                },
            .canTrainOnLabels = true,
            .isImported = true};
}

TieScorer makeSignificanceScorer() {
    return {
        .key = getSignificanceScore()->key,
        .createScore = [](const TiesData& /*data*/, const RunContext& /*context*/) { return getSignificanceScore(); }};
}

} // namespace

std::span<const TieScorer> getTieScorers() {
    static const std::array scorers{makeCombinedScorer<combinedScoreKey>(), makeCombinedScorer<logOnlyScoreKey>(),
                                    makeSavedModelScorer(), makePretrainedScorer(), makeSignificanceScorer()};
    return scorers;
}

const TieScorer* findTieScorer(const QString& key) {
    const std::span scorers = getTieScorers();
    const auto scorer = std::ranges::find(scorers, key, &TieScorer::key);
    return scorer == scorers.end() ? nullptr : &*scorer;
}

QStringList listBuiltInScoreKeys(const TiesData& data) {
    QStringList keys;
    for (const TieScorer& scorer : getTieScorers() | std::views::reverse) {
        if (!scorer.isImported && scorer.hasInputs(data)) {
            keys << scorer.key;
        }
    }
    return keys;
}

} // namespace tiescope
