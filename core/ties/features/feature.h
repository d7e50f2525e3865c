#pragma once

#include "core/report/figure.h"
#include "core/ties/engine/pair_scanner.h"
#include "core/ties/engine/pass.h"
#include "core/ties/log/log_roles.h"

namespace tiescope {

enum class FeatureFamily : std::uint8_t {
    Temporal,    ///< From the paper.
    Cooperative, ///< From the paper.
    Added,
    Layer, ///< Another feature, over one layer.
    Attribute,
    Answers, ///< From other people's answers; only ever an input to the combined model.
    Score,   ///< Derived from features; never an input to a model.
};

/// What a model applies to a feature's value x before weighting it.
enum class FeatureTransform : std::uint8_t {
    Log1p, ///< ln(1 + x / Feature::transformUnit)
    Log,   ///< ln x, for values that are always positive
};

/// A pass over the whole log, or over one layer of it.
struct PassRequest {
    explicit(false) PassRequest(PassFactory passFactory, std::optional<std::size_t> layer = {})
        : factory(passFactory), layerIndex(layer) {}

    [[nodiscard]] PassRef makePass(const PairEngine& engine, const RunContext& context) const {
        return factory(layerIndex ? engine.getLayerEngine(*layerIndex, context) : engine);
    }
    bool operator==(const PassRequest&) const = default;

    PassFactory factory;
    std::optional<std::size_t> layerIndex;
};

/// The definition of a feature, which assigns one number to each directed pair x → y.
struct Feature {
    QString key;
    QString title;
    QString symbol; ///< The feature's symbol in the paper.
    QString help;
    FeatureFamily family{};
    Format format{};
    Scale scale{}; ///< The axis scale in plots. Values on Scale::Log are above 0.
    FeatureTransform transform = FeatureTransform::Log1p;
    double transformUnit = 1;     ///< The value below which differences hardly matter.
    bool isProbability = false;   ///< The value is a probability of friendship.
    bool measuresContact = false; ///< A higher value directly means more contact, which models assume with few labels.
    bool isSymmetric = false;     ///< The same for x → y and y → x.
    std::optional<Role> requiredRole;          ///< The feature is unavailable if the log lacks this column.
    std::optional<LogContent> requiredContent; ///< The feature is unavailable if no row of the log has this.
    std::uint64_t minPlaceCount = 0;           ///< The feature is unavailable in a log with fewer places.
                                               /// Writes one value per pair of `pairs` to `values`.
    std::function<void(const PairBatch& pairs, double* values)> compute;
    /// If set, it gives the same value as `compute`, without a scan.
    std::function<double(DirectedPair)> computeFromPeople;
    ScanDepth depth = ScanDepth::Sums;
    /// The passes whose results `compute` reads through PairBatch::getPassResult().
    std::vector<PassRequest> requiredPasses;
    std::bitset<maxLayerCount> requiredLayers; ///< Those that `compute` reads through PairBatch::getLayerScanner().
    SeriesStyle style = SeriesStyle::Primary;
    QString inputHash; ///< A hash of what the values depend on besides the log and its settings.

    [[nodiscard]] Column makeColumn() const { return {key, title, format, help}; }
};

using FeatureRef = std::shared_ptr<const Feature>;
using FeatureList = std::vector<FeatureRef>;

/// Returns the feature with `key`, or null if there is none.
FeatureRef findFeature(const FeatureList& features, const QString& key);
QStringList collectFeatureKeys(const FeatureList& features);

/// Hashes the keys and input hashes of `features`, so the result also changes with their model or attributes.
QString hashFeatures(const FeatureList& features);

/// Returns the passes that `features` require, each once.
std::vector<PassRequest> collectRequiredPasses(const FeatureList& features);

/// Returns `score` with the depth, passes and layers that it needs in order to compute `inputs` as well.
Feature addInputRequirements(Feature score, const FeatureList& inputs);

/// Loads or runs the passes that `features` require, and returns what a scan must provide for them.
ScanPlan prepareScan(const PairEngine& engine, const FeatureList& features, const RunContext& context);

/// Returns the value of `feature` for each pair of `batch`.
std::vector<double> computeFeatureValues(const Feature& feature, const PairBatch& batch);

} // namespace tiescope
