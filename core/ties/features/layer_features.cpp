#include "core/ties/features/layer_features.h"

#include "core/base/text.h"
#include "core/ties/features/features.h"

namespace tiescope {

namespace {

void computeOverLayer(const FeatureRef& feature, std::size_t layerIndex, const PairBatch& pairs, double* values) {
    const PairScanner& scanner = pairs.getLayerScanner(layerIndex);
    std::vector<std::uint32_t> layerPositions;
    std::vector<std::size_t> pairIndexes;
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        values[index] = 0;
        if (const std::optional<std::uint32_t> position = scanner.findPairPosition(pairs.others[index])) {
            layerPositions.push_back(*position);
            pairIndexes.push_back(index);
        }
    }
    const std::vector<double> layerValues =
        computeFeatureValues(*feature, PairSelection(scanner.getBatch(), layerPositions).batch());
    for (std::size_t index = 0; index < pairIndexes.size(); ++index) {
        values[pairIndexes[index]] = layerValues[index];
    }
}

FeatureRef makeLayerFeature(const FeatureRef& base, const Layer& layer, std::size_t layerIndex) {
    Feature feature = *base;
    feature.key = layer.name + ':' + base->key;
    feature.title = Text::tr("%1 in %2").arg(base->title, layer.name);
    feature.symbol.clear();
    feature.help += ' ' + Text::tr("Only the layer %1 counts.").arg(layer.name);
    feature.family = FeatureFamily::Layer;
    feature.scale = base->scale == Scale::Log ? Scale::LogFromZero : base->scale;
    feature.transform = FeatureTransform::Log1p;
    feature.compute = std::bind_front(computeOverLayer, base, layerIndex);
    for (PassRequest& request : feature.requiredPasses) {
        request.layerIndex = layerIndex;
    }
    feature.requiredLayers.set(layerIndex);
    feature.style =
        fromIndex<SeriesStyle>((toIndex(base->style) + 33 + 11 * layerIndex) % toIndex(SeriesStyle::Primary));
    return std::make_shared<const Feature>(std::move(feature));
}

FeatureList makeLayerFeaturesWhere(const LogSummary& log, const std::function<bool(const QString&)>& isIncludedKey) {
    FeatureList features;
    for (std::size_t layerIndex = 0; const Layer& layer : log.layers) {
        for (const FeatureRef& base : getAvailableFeatures(log.selectLayer(layerIndex))) {
            if (isIncludedKey(base->key)) {
                features.push_back(makeLayerFeature(base, layer, layerIndex));
            }
        }
        ++layerIndex;
    }
    return features;
}

} // namespace

FeatureList makeLayerFeatures(const LogSummary& log) {
    return makeLayerFeaturesWhere(log, [](const QString& /*key*/) { return true; });
}

FeatureList makeMainLayerFeatures(const LogSummary& log) {
    static const QStringList mainKeys{"pair_frequency", "shared_days", "sent", "received", "total_duration"};
    return makeLayerFeaturesWhere(log,
                                  [&](const QString& key) { return log.layers.size() > 1 && mainKeys.contains(key); });
}

} // namespace tiescope
