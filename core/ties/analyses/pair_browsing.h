#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

inline constexpr std::size_t maxBrowsedPairCount = 1'000'000;
inline constexpr std::size_t maxSearchedPersonCount = 200;

/// Which pairs to show.
struct PairFilter {
    QString title;
    /// If set, selects the labelled pairs for which it returns true. Otherwise all pairs are candidates, by descending
    /// score. Called on a worker thread.
    std::function<bool(const PairTable& pairs, std::size_t row)> predicate;
    bool ranksByUncertainty = false; ///< Lists the unlabelled pairs nearest to the threshold instead of the strongest.
};

/// A table of pairs, with `rows` holding its row indices in display order.
struct PairListing {
    std::shared_ptr<const TiesData> data;
    const StringList* personNames = nullptr; ///< Owned by `data`.
    std::shared_ptr<const PairTable> table;
    std::vector<std::uint32_t> rows;
    QString summary;

    /// Returns the index in `rows` of the pair with these ids, or nullopt if it is not listed.
    [[nodiscard]] std::optional<std::size_t> findRowIndex(const QString& person, const QString& other) const;
};

/// Lists the pairs that `filter` selects. A non-empty `searchText` restricts them to the pairs from the person with
/// that id, or else from up to `maxSearchedPersonCount` people whose ids contain it, ignoring letter case.
PairListing buildPairListing(const std::shared_ptr<const TiesData>& data, const PairFilter& filter,
                             const QString& searchText, const RunContext& context);

/// Sorts `listing.rows` by `column`, an index into makePairColumns().
void sortPairListing(PairListing& listing, std::size_t column, Qt::SortOrder order);

} // namespace tiescope
