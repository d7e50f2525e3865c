#pragma once

#include <cstdint>
#include <span>

namespace tiescope {

/// Writes −ln P(X ≥ counts[i]) to `surprises[i]`, where X is Poisson with mean `means[i]` and `logMeans[i]` is that
/// mean's natural logarithm. Counts must be at least 1. Works in log space, so tiny tails do not underflow.
void computePoissonSurprises(std::span<const std::uint32_t> counts, const double* means, const double* logMeans,
                             double* surprises);

/// −ln of an upper bound on P(X ≥ count) for a negative binomial X with variance `mean` × (1 + `overdispersion`).
/// Returns 0 if `count` ≤ `mean`.
double computeNegativeBinomialSurprise(std::uint32_t count, double mean, double overdispersion);

} // namespace tiescope
