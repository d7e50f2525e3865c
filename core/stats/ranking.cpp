#include "core/stats/ranking.h"

#include "core/base/large_vector.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace tiescope {

namespace {

struct RadixSortItem {
    std::uint64_t key;
    std::uint32_t index;
};

/// Maps `value` to an unsigned integer with the same sort order. Adding 0.0 turns −0 into 0.
std::uint64_t toRadixSortKey(double value) {
    const auto bits = std::bit_cast<std::uint64_t>(value + 0.0);
    constexpr std::uint64_t signBit = std::uint64_t{1} << 63;
    return (bits & signBit) != 0 ? ~bits : bits | signBit;
}

/// A stable radix sort on the highest bits in which the keys differ, and then within each bucket.
void radixSortByKey(std::span<RadixSortItem> items, std::span<RadixSortItem> scratch) {
    if (items.size() <= 48) {
        for (std::size_t index = 1; index < items.size(); ++index) {
            const RadixSortItem item = items[index];
            std::size_t insertIndex = index;
            for (; insertIndex > 0 && items[insertIndex - 1].key > item.key; --insertIndex) {
                items[insertIndex] = items[insertIndex - 1];
            }
            items[insertIndex] = item;
        }
        return;
    }
    const auto [minItem, maxItem] = std::ranges::minmax(items, {}, &RadixSortItem::key);
    const int radixBitCount = std::min(std::bit_width(items.size()), 11);
    const int shift = std::max(0, std::bit_width(maxItem.key - minItem.key) - radixBitCount);
    if (maxItem.key == minItem.key) {
        return;
    }
    const auto getBucketIndex = [base = minItem.key, shift](const RadixSortItem& item) {
        return (item.key - base) >> shift;
    };
    std::vector<std::uint32_t> bucketOffsets(getBucketIndex(maxItem) + 1);
    for (const RadixSortItem& item : items) {
        ++bucketOffsets[getBucketIndex(item)];
    }
    std::exclusive_scan(bucketOffsets.begin(), bucketOffsets.end(), bucketOffsets.begin(), 0U);
    for (const RadixSortItem& item : items) {
        scratch[bucketOffsets[getBucketIndex(item)]++] = item;
    }
    std::copy_n(scratch.begin(), items.size(), items.begin());
    std::uint32_t start = 0;
    for (const std::uint32_t end : bucketOffsets) {
        if (end - start > 1) {
            radixSortByKey(items.subspan(start, end - start), scratch);
        }
        start = end;
    }
}

LargeVector<RadixSortItem> buildSortedItems(std::span<const double> values, std::uint64_t keyXorMask) {
    LargeVector<RadixSortItem> items(values.size());
    for (std::uint32_t index = 0; index < values.size(); ++index) {
        items[index] = {toRadixSortKey(values[index]) ^ keyXorMask, index};
    }
    LargeVector<RadixSortItem> scratch(values.size());
    radixSortByKey(items, scratch);
    return items;
}

RankedColumn rankSmallIntegers(std::span<const double> column, std::size_t maxValue) {
    std::vector<std::uint32_t> levelOfValue(maxValue + 1);
    for (const double value : column) {
        levelOfValue[static_cast<std::uint32_t>(value)] = 1;
    }
    RankedColumn ranked{.levels = std::vector<std::uint32_t>(column.size())};
    for (std::size_t value = 0; value <= maxValue; ++value) {
        if (levelOfValue[value] != 0) {
            levelOfValue[value] = static_cast<std::uint32_t>(ranked.distinctValues.size());
            ranked.distinctValues.push_back(static_cast<double>(value));
        }
    }
    std::ranges::transform(column, ranked.levels.begin(),
                           [&](double value) { return levelOfValue[static_cast<std::uint32_t>(value)]; });
    return ranked;
}

} // namespace

std::vector<std::uint32_t> computeSortOrder(std::span<const double> values, Qt::SortOrder order) {
    std::vector<std::uint32_t> indices(values.size());
    std::ranges::transform(buildSortedItems(values, order == Qt::AscendingOrder ? 0 : UINT64_MAX), indices.begin(),
                           &RadixSortItem::index);
    return indices;
}

std::vector<std::uint32_t> makeIndexSequence(std::size_t count) {
    std::vector<std::uint32_t> rows(count);
    std::ranges::iota(rows, 0U);
    return rows;
}

RankedColumn rankColumn(std::span<const double> column) {
    // Small non-negative integers are ranked with a lookup table, without sorting.
    double maxValue = 0;
    const auto isSmallCount = [&, limit = static_cast<double>(column.size())](double value) {
        maxValue = std::max(maxValue, value);
        return value >= 0 && value <= limit && value == static_cast<std::uint32_t>(value);
    };
    if (std::ranges::all_of(column, isSmallCount)) {
        return rankSmallIntegers(column, static_cast<std::size_t>(maxValue));
    }
    RankedColumn ranked{.levels = std::vector<std::uint32_t>(column.size())};
    std::uint64_t lastKey = 0;
    for (const RadixSortItem& item : buildSortedItems(column, 0)) {
        if (ranked.distinctValues.empty() || item.key != lastKey) {
            ranked.distinctValues.push_back(column[item.index]);
            lastKey = item.key;
        }
        ranked.levels[item.index] = static_cast<std::uint32_t>(ranked.distinctValues.size() - 1);
    }
    return ranked;
}

double computeQuantile(std::span<const double> sorted, double probability) {
    const double fractionalIndex = probability * static_cast<double>(sorted.size() - 1);
    const auto lowerIndex = static_cast<std::size_t>(fractionalIndex);
    const std::size_t upperIndex = std::min(lowerIndex + 1, sorted.size() - 1);
    return sorted[lowerIndex] +
           (fractionalIndex - static_cast<double>(lowerIndex)) * (sorted[upperIndex] - sorted[lowerIndex]);
}

} // namespace tiescope
