#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

/// Which pairs and features to list or export.
struct PairListOptions {
    QStringList features;
    QString person; ///< Only the pairs from this id, if given.
    bool isLabelledOnly = false;
    std::optional<std::size_t> topCount; ///< Only this number of pairs, with the highest `score`.
    QString score = "autocorrelation";
    Pseudonyms pseudonyms; ///< If enabled, an export holds all its pairs in memory to sort them.
};

/// Computes the features of the pairs that `options` select.
PairTable listPairs(const TiesData& data, const PairListOptions& options, const RunContext& context);

/// Writes the pairs of listPairs() to `path` as CSV or a workbook, and returns their count. Streams them, unless
/// `options` set `topCount` or enable pseudonyms.
std::uint64_t exportPairs(const TiesData& data, const PairListOptions& options, const QString& path,
                          const RunContext& context);

/// Writes `rows` of `pairs` to `path` as CSV or a workbook: in the given order, or sorted by pseudonym if `pseudonyms`
/// are enabled.
void exportPairs(const TiesData& data, const PairTable& pairs, std::span<const std::uint32_t> rows, const QString& path,
                 const Pseudonyms& pseudonyms, const RunContext& context);

/// Sorts `rows` of `pairs` by the rank of the person and then of the other. `ranks` is indexed by PersonId.
void sortRowsByPersonRank(std::vector<std::uint32_t>& rows, const PairTable& pairs,
                          std::span<const std::uint32_t> ranks, const RunContext& context);

/// Returns the columns person, other, `features` and, if the project has labels, label.
std::vector<Column> makePairColumns(const TiesData& data, const FeatureList& features);

/// Converts `pairs` to the report table "rows".
Table makePairReportTable(const TiesData& data, const PairTable& pairs, const RunContext& context);

} // namespace tiescope
