#include "core/ties/dataset/scores.h"

#include "core/base/text.h"
#include "core/stats/held_out.h"
#include "core/ties/labels/pair_queries.h"
#include "core/ties/scoring/pretrained_model.h"

namespace tiescope {

FeatureRef requireScore(const TiesData& data, const QString& key, const RunContext& context) {
    const TieScorer* scorer = findTieScorer(key);
    return scorer != nullptr ? scorer->createScore(data, context) : data.requireFeature(key, context);
}

FeatureList selectScores(const TiesData& data, const QStringList& names, const RunContext& context,
                         const QString& defaultSetName) {
    FeatureList selected;
    for (const QString& name : names.isEmpty() ? QStringList{defaultSetName} : names) {
        const std::optional<FeatureList> set = selectFeatureSet(data.getFeatures(context), name);
        for (const FeatureRef& member : set ? *set : FeatureList{requireScore(data, name, context)}) {
            if (!findFeature(selected, member->key)) {
                selected.push_back(member);
            }
        }
    }
    if (selected.empty()) {
        throw Error(Message(Text::tr("The log has no columns for the features %1.")).arg(quoteValue(names.join(", "))));
    }
    return selected;
}

FeatureList selectFeatures(const TiesData& data, const QStringList& names, const RunContext& context,
                           const QString& defaultSetName) {
    for (const QString& name : names) {
        if (!selectFeatureSet({}, name)) {
            std::ignore = data.requireFeature(name, context);
        }
    }
    return selectScores(data, names, context, defaultSetName);
}

FeatureList addPretrainedInputs(const TiesData& data, FeatureList features) {
    features.append_range(getPretrainedInputs(data.getLogSummary()));
    return features;
}

FeatureList getAvailableScores(const TiesData& data, const RunContext& context) {
    FeatureList scores;
    for (const TieScorer& scorer : getTieScorers()) {
        if (scorer.hasInputs(data) && (scorer.isUsable == nullptr || scorer.isUsable(data, context))) {
            scores.push_back(scorer.createScore(data, context));
        }
    }
    scores.append_range(data.getFeatures(context));
    return scores;
}

QString getScoreKeyIfAvailable(const TiesData& data, const QString& key, const RunContext& context) {
    return !key.isEmpty() && findFeature(getAvailableScores(data, context), key) ? key : QString();
}

const LabelledPairs* findUsableLabelledPairs(const TiesData& data, const RunContext& context) {
    if (!data.hasLabels()) {
        return nullptr;
    }
    const LabelledPairs& pairs = data.getLabelledPairs(context, {getLogFeatures().front()});
    const std::size_t friendCount = pairs.groupedLabels.countPositives();
    return friendCount > 0 && friendCount < pairs.groupedLabels.size() ? &pairs : nullptr;
}

bool hasSufficientLabels(const TiesData& data, const RunContext& context) {
    constexpr std::size_t minCountPerClass = 3;
    const LabelledPairs* pairs = findUsableLabelledPairs(data, context);
    return pairs != nullptr &&
           (!data.hasChosenLabels(context) ||
            std::min(pairs->groupedLabels.countPositives(),
                     pairs->groupedLabels.size() - pairs->groupedLabels.countPositives()) >= minCountPerClass);
}

bool canTrainCombinedModel(const TiesData& data, const RunContext& context) {
    return hasSufficientLabels(data, context) &&
           !drawRandomHalfSplits(findUsableLabelledPairs(data, context)->groupedLabels, defaultRepeatCount, data.seed())
                .empty();
}

QString chooseDefaultScoreKey(const TiesData& data, const RunContext& context) {
    return canTrainCombinedModel(data, context) && data.getTrainedCombination(context).isSupported ? combinedScoreKey
                                                                                                   : pretrainedScoreKey;
}

std::vector<double> computeLabelledScores(const TiesData& data, const FeatureRef& score, const RunContext& context) {
    if (const TieScorer* scorer = findTieScorer(score->key);
        scorer != nullptr && scorer->getLabelledScores != nullptr) {
        return scorer->getLabelledScores(data, context);
    }
    if (score->family != FeatureFamily::Score) {
        return data.getLabelledPairs(context, {score}).table.getColumn(score);
    }
    const LabelLookup& labels = data.getLabelLookup(context);
    return collectPairs(data.getPairEngine(context), {labels.respondents(), {score}, true}, labels, context)
        .columns.front();
}

namespace {

double computeEventsPerPerson(const LogSummary& log) {
    return static_cast<double>(log.membershipCount - 2 * log.meetingCount) / static_cast<double>(log.personCount);
}

} // namespace

void saveCombinedModel(const TiesData& data, CombinedRecipe recipe, std::span<const Split> splits, std::uint64_t seed,
                       const QString& path, const RunContext& context) {
    recipe.survey = nullptr;
    CombinedModel model = *trainCombinedModel(data.getLabelledPairs(context, addPretrainedInputs(data, recipe.inputs)),
                                              recipe, splits, seed, context)
                               .model;
    model.trainingLogFingerprint = data.getLogSummary().fingerprint;
    model.eventsPerPerson = computeEventsPerPerson(data.getLogSummary());
    writeCombinedModel(toJson(model, data.settings()), path, data.inputFiles());
}

FeatureRef makeSavedModelScore(const TiesData& data, const QJsonObject& modelJson, const RunContext& context) {
    CombinedModel model = parseCombinedModel(modelJson, data.getNamedFeatures(context), data.settings());
    if (model.eventsPerPerson > 0) {
        model.lengthFactor = std::min(1.0, model.eventsPerPerson / computeEventsPerPerson(data.getLogSummary()));
    }
    if (model.trainingLogFingerprint == data.getLogSummary().fingerprint && canTrainCombinedModel(data, context)) {
        const LabelledPairs& pairs = data.getLabelledPairs(context, addPretrainedInputs(data, model.inputs));
        const CombinedRecipe recipe = model.startsFromPretrained
                                          ? data.makeRecipe(combinedScoreKey, context, model.inputs, false)
                                          : CombinedRecipe{.inputs = model.inputs};
        model.heldOutWeights =
            trainCombinedModel(pairs, recipe, makeRespondentSplits(pairs, defaultRepeatCount, data.seed()), data.seed(),
                               context)
                .model->heldOutWeights;
    }
    return makeCombinedScoreFeature(std::make_shared<const CombinedModel>(std::move(model)), savedModelScoreKey);
}

void importSavedModel(const TiesData& data, const QString& path, const RunContext& context) {
    const CombinedModel model =
        parseCombinedModel(readCombinedModel(path), data.getNamedFeatures(context), data.settings());
    changeProject(data.projectPath(), context,
                  [&](Project& transaction) { transaction.setProperty("ties.model", toJson(model, data.settings())); });
}

} // namespace tiescope
