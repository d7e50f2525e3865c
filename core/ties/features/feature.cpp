#include "core/ties/features/feature.h"

#include "core/base/fingerprint.h"

#include <algorithm>

namespace tiescope {

FeatureRef findFeature(const FeatureList& features, const QString& key) {
    const auto found = std::ranges::find(features, key, &Feature::key);
    return found == features.end() ? nullptr : *found;
}

QStringList collectFeatureKeys(const FeatureList& features) {
    QStringList keys;
    for (const FeatureRef& feature : features) {
        keys << feature->key;
    }
    return keys;
}

QString hashFeatures(const FeatureList& features) {
    Fingerprint fingerprint;
    for (const FeatureRef& feature : features) {
        fingerprint.addBytes((feature->key + feature->inputHash).toStdString());
    }
    return fingerprint.toHex();
}

Feature addInputRequirements(Feature score, const FeatureList& inputs) {
    for (const FeatureRef& input : inputs) {
        score.depth = combineScanDepths(score.depth, input->depth);
        score.requiredLayers |= input->requiredLayers;
        for (const PassRequest& request : input->requiredPasses) {
            if (!std::ranges::contains(score.requiredPasses, request)) {
                score.requiredPasses.push_back(request);
            }
        }
    }
    return score;
}

std::vector<PassRequest> collectRequiredPasses(const FeatureList& features) {
    return addInputRequirements({}, features).requiredPasses;
}

ScanPlan prepareScan(const PairEngine& engine, const FeatureList& features, const RunContext& context) {
    const Feature requirements = addInputRequirements({}, features);
    const auto makePlan = [&](std::optional<std::size_t> layerIndex) {
        ScanPlan plan{.depth = requirements.depth};
        for (const PassRequest& request : requirements.requiredPasses) {
            if (request.layerIndex == layerIndex) {
                plan.passResults.push_back(request.makePass(engine, context)->pinResult(context));
            }
        }
        return plan;
    };
    ScanPlan plan = makePlan({});
    for (std::size_t layerIndex = 0; layerIndex < maxLayerCount; ++layerIndex) {
        if (requirements.requiredLayers[layerIndex]) {
            ScanPlan& layerPlan = plan.layerPlans.emplace_back(makePlan(layerIndex));
            layerPlan.layerIndex = layerIndex;
            layerPlan.layerEngine = &engine.getLayerEngine(layerIndex, context);
        }
    }
    return plan;
}

std::vector<double> computeFeatureValues(const Feature& feature, const PairBatch& batch) {
    std::vector<double> values(batch.size());
    feature.compute(batch, values.data());
    return values;
}

} // namespace tiescope
