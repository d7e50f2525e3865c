#pragma once

#include "core/dyads/modeling/design.h"
#include "core/dyads/modeling/results.h"

namespace tiescope {

/// Runs nested cross-validation: imputation, scaling, selection and tuning use only the training rows of each
/// fold, and the t statistic is computed from the gain per dyad. The sets and the repeat count of `options` must
/// be set. Calls `onResults` after each model.
DyadResults runNestedProtocol(const Design& design, const DyadOptions& options, const DyadResultsCallback& onResults,
                              const RunContext& context);

/// Runs the protocol of Frommel et al.: imputation, selection and tuning use all rows, and the t statistic is
/// computed over the repeats, so the results are optimistic. Throws Error if it needs over 10 million fits.
DyadResults runPublishedProtocol(const Design& design, const DyadOptions& options, const DyadResultsCallback& onResults,
                                 const RunContext& context);
/// Returns the number of model fits that runPublishedProtocol() needs.
std::uint64_t countPublishedFits(const Design& design, const DyadOptions& options);

/// Returns the columns, most important first, of the elimination step with the minimum out-of-bag error on the
/// `training` rows.
std::vector<std::uint32_t> selectFeatures(const Dataset& data, const RowList& training, Random random,
                                          const RunContext& context);

/// Returns the name and Kendall's tau with the outcome for each of `columns`, which index the inputs of "best".
std::vector<SelectedFeature> describeSelectedFeatures(const Design& design, std::span<const std::uint32_t> columns);

} // namespace tiescope
