#pragma once

#include "core/ties/features/features.h"
#include "core/ties/labels/survey.h"

namespace tiescope {

/// A column-oriented table of directed pairs with their labels and feature values.
struct PairTable {
    FeatureList features;
    std::vector<PersonId> people;
    std::vector<PersonId> others;
    std::vector<Label> labels;
    std::vector<std::vector<double>> columns; ///< One for each feature.

    PairTable() = default;
    explicit PairTable(const FeatureList& tableFeatures)
        : features(tableFeatures.begin(), tableFeatures.end()), columns(tableFeatures.size()) {}

    [[nodiscard]] std::size_t size() const { return people.size(); }

    /// Returns the values of `feature`. Throws std::out_of_range if the table lacks it.
    [[nodiscard]] const std::vector<double>& getColumn(const FeatureRef& feature) const;

    /// Appends the pairs at `positions` in `batch` and computes their features. Their labels are Label::Unknown.
    void appendFromBatch(const PairBatch& batch, std::span<const std::uint32_t> positions);
    /// Appends the rows of `other`, which must have the same features or no columns.
    void append(const PairTable& other);

    /// Reads or writes the pairs and feature values. The labels are not serialized.
    void serializeFields(auto& archive) {
        archive(people, others);
        for (auto&& values : columns) {
            archive(values);
        }
    }
    /// Whether a deserialized table has consistent column sizes and only person ids of the engine's log.
    [[nodiscard]] bool isValid(const PairEngine& engine) const;

    /// Returns a table of the given `rows`, in the given order.
    [[nodiscard]] PairTable selectRows(std::span<const std::uint32_t> rows) const;
};

/// Returns the positions in `batch` for which `shouldInclude(position)` is true, sorted by the other person's id.
template <typename Predicate>
std::vector<std::uint32_t> findBatchPositions(const PairBatch& batch, Predicate shouldInclude) {
    std::vector<std::uint64_t> keys;
    for (std::uint32_t position = 0; position < batch.size(); ++position) {
        if (shouldInclude(position)) {
            keys.push_back(toIndex(batch.others[position]) << 32 | position);
        }
    }
    std::ranges::sort(keys);
    return {keys.begin(), keys.end()};
}

} // namespace tiescope
