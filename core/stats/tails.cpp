#include "core/stats/tails.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace tiescope {

namespace {

/// Uses lgamma_r, since std::lgamma writes the global signgam and is not thread-safe.
double computeLogGamma(double x) {
    int sign = 0;
    return lgamma_r(x, &sign);
}

struct SmallIntegerTables {
    static constexpr std::uint32_t entryCount = 1024;
    std::array<double, entryCount> logFactorials{};
    std::array<double, entryCount> reciprocals{};

    [[nodiscard]] double getLogFactorial(std::uint32_t n) const {
        return n < entryCount ? logFactorials[n] : computeLogGamma(n + 1.0);
    }
    [[nodiscard]] double getReciprocal(std::uint32_t n) const { return n < entryCount ? reciprocals[n] : 1.0 / n; }
};

const SmallIntegerTables& getSmallIntegerTables() {
    static const SmallIntegerTables tables = [] {
        SmallIntegerTables result;
        for (std::uint32_t n = 1; n < SmallIntegerTables::entryCount; ++n) {
            result.logFactorials[n] = computeLogGamma(n + 1.0);
            result.reciprocals[n] = 1.0 / n;
        }
        return result;
    }();
    return tables;
}

double computeSurpriseBySummation(std::uint32_t count, double mean, double logMean) {
    constexpr double tolerance = 1e-13;
    const SmallIntegerTables& tables = getSmallIntegerTables();
    const auto computeLogMass = [&](std::uint32_t k) { return k * logMean - mean - tables.getLogFactorial(k); };
    // Whichever tail lies away from the mean is summed, relative to its first term.
    double sum = 1;
    double term = 1;
    if (count > mean + 1) {
        for (std::uint32_t k = count + 1; term > tolerance; ++k) {
            term *= mean * tables.getReciprocal(k);
            sum += term;
        }
        return -computeLogMass(count) - std::log(sum);
    }
    const double inverseMean = 1 / mean;
    for (std::uint32_t k = count - 1; k > 0 && term > tolerance; --k) {
        term *= k * inverseMean;
        sum += term;
    }
    const double lowerTail = std::exp(computeLogMass(count - 1)) * sum;
    return lowerTail < 1e-4 ? lowerTail * (1 + lowerTail * (0.5 + lowerTail / 3)) : -std::log(1 - lowerTail);
}

/// The tail is meanⁿ / n! × Σ n (−mean)ᵏ / (k! (n + k)). For the small counts and means of nearly all pairs, the power
/// series of that sum's logarithm is exact to 12 digits, and takes no branch.
struct PoissonTailSeries {
    static constexpr std::uint32_t maxCount = 16;
    static constexpr double maxMean = 1;
    static constexpr std::size_t termCount = 14;

    /// The series coefficients for each count n. The first is ln n!.
    std::array<std::array<double, termCount>, maxCount + 1> coefficients{};

    PoissonTailSeries() {
        for (std::uint32_t n = 1; n <= maxCount; ++n) {
            std::array<double, termCount> sum{1};
            std::array<double, termCount>& countCoefficients = coefficients[n];
            for (std::uint32_t k = 1; k < termCount; ++k) {
                sum[k] = -sum[k - 1] * (n + k - 1) / (k * (n + k));
                countCoefficients[k] = -sum[k];
                for (std::uint32_t j = 1; j < k; ++j) {
                    countCoefficients[k] -= j * countCoefficients[j] * sum[k - j] / k;
                }
            }
            countCoefficients[0] = computeLogGamma(n + 1.0);
        }
    }

    [[nodiscard]] double evaluateSeries(std::uint32_t count, double mean) const {
        using DoublePair = double __attribute__((vector_size(16)));
        const std::array<double, termCount>& countCoefficients = coefficients[std::min(count, maxCount)];
        const double square = mean * mean;
        DoublePair evenAndOdd{countCoefficients[termCount - 2], countCoefficients[termCount - 1]};
        for (std::size_t k = termCount - 2; k > 0; k -= 2) {
            evenAndOdd = evenAndOdd * square + DoublePair{countCoefficients[k - 2], countCoefficients[k - 1]};
        }
        return evenAndOdd[0] + mean * evenAndOdd[1];
    }
};

} // namespace

void computePoissonSurprises(std::span<const std::uint32_t> counts, const double* means, const double* logMeans,
                             double* surprises) {
    static const PoissonTailSeries series;
    for (std::size_t index = 0; index < counts.size(); ++index) {
        surprises[index] = counts[index] <= PoissonTailSeries::maxCount && means[index] <= PoissonTailSeries::maxMean
                               ? series.evaluateSeries(counts[index], means[index]) - counts[index] * logMeans[index]
                               : computeSurpriseBySummation(counts[index], means[index], logMeans[index]);
    }
}

double computeNegativeBinomialSurprise(std::uint32_t count, double mean, double overdispersion) {
    if (count <= mean) {
        return 0;
    }
    const double size = mean / overdispersion;
    const double odds = overdispersion / (1 + overdispersion);
    const double logMass = computeLogGamma(count + size) - computeLogGamma(size) -
                           getSmallIntegerTables().getLogFactorial(count) + count * std::log(odds) -
                           size * std::log1p(overdispersion);
    // The ratio of consecutive terms never exceeds this, so a geometric series bounds the tail.
    const double ratio = odds * std::max(1.0, (count + size) / (count + 1.0));
    return std::max(0.0, std::log1p(-ratio) - logMass);
}

} // namespace tiescope
