#include "core/ties/engine/pair_scanner.h"

#include <algorithm>

namespace tiescope {

namespace {

/// Returns nothing if `source` is empty, as an array that the scan did not compute is.
template <typename Value>
std::vector<Value> gatherValues(std::span<const Value> source, std::span<const std::uint32_t> positions) {
    std::vector<Value> values(source.empty() ? 0 : positions.size());
    std::ranges::transform(positions.first(values.size()), values.begin(),
                           [&](std::uint32_t position) { return source[position]; });
    return values;
}

} // namespace

const PairScanner& PairBatch::getLayerScanner(std::size_t layerIndex) const {
    const auto layerPlan = std::ranges::find(plan.layerPlans, layerIndex, &ScanPlan::layerIndex);
    if (layerPlan == plan.layerPlans.end()) {
        throw std::logic_error("a feature reads a layer that it does not declare");
    }
    return layerScanners[layerPlan - plan.layerPlans.begin()];
}

PairSelection::PairSelection(const PairBatch& source, std::span<const std::uint32_t> positions)
    : m_others(gatherValues(source.others, positions)), m_counters(gatherValues(source.counters, positions)),
      m_temporalStats(gatherValues(source.temporalStats, positions)),
      m_amounts(gatherValues(source.amounts, positions)), m_batch(source) {
    m_batch.others = m_others;
    m_batch.counters = m_counters;
    m_batch.temporalStats = m_temporalStats;
    m_batch.amounts = m_amounts;
}

} // namespace tiescope
