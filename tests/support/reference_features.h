#pragma once

#include "core/base/random.h"
#include "tests/support/fixtures.h"

namespace tiescope {

/// A log row for any `LogShape`. `time` and `duration` are in seconds.
struct ReferenceRow {
    std::string event;
    std::int64_t time = 0;
    std::int64_t duration = 0;
    std::string person;
    std::string other;
    std::string team;
    std::string place;
    std::array<int, 3> counts{}; ///< Assists, indirect assists and betrayals.
    double weight = 1;
    double latitude = 0;
    double longitude = 0;
    int fileIndex = 0; ///< Identical messages of one file are separate, and those of different files are copies.
};

/// The rows of one layer, and how they are imported.
struct ReferenceLayer {
    LogShape shape{};
    std::vector<ReferenceRow> rows;
    bool isDirected = false;
    double radius = 0;
};

/// Generates a small, dense log with edge cases: duplicate members, reused event ids, overlapping contacts and
/// unsorted rows.
std::vector<ReferenceRow> generateRandomLog(LogShape shape, Random& random);

/// Formats `rows` as CSV with a header and the columns of `shape`.
std::string formatLogAsCsv(LogShape shape, std::span<const ReferenceRow> rows);

/// Computes the pair features by brute force from their definitions. Shares no code with the pair engine.
/// `hasManyPlaces` says whether the project has the 20 places that the features of shared places need.
PairValues computeReferenceFeatures(std::span<const ReferenceLayer> layers, const TiesSettings& settings,
                                    bool hasManyPlaces = false);

/// The same for one undirected layer.
PairValues computeReferenceFeatures(LogShape shape, std::vector<ReferenceRow> rows, const TiesSettings& settings);

} // namespace tiescope
