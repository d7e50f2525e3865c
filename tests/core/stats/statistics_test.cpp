#include "core/learn/logistic.h"
#include "core/stats/held_out.h"
#include "core/stats/summaries.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

struct LabelledScoreSample {
    std::vector<double> values;
    GroupedLabels groupedLabels;
};

/// Generates scores with a random offset per group and many equal values. `effect` is added for positive rows.
LabelledScoreSample generateLabelledScores(std::uint64_t seed, std::size_t groupCount, double effect) {
    Random random(seed);
    LabelledScoreSample sample;
    for (std::size_t group = 0; group < groupCount; ++group) {
        const double level = 0.5 * random.nextNormal();
        for (std::size_t row = 3 + random.nextIntegerBelow(10); row > 0; --row) {
            const bool isPositive = random.nextBernoulli(0.3);
            sample.values.push_back(std::round(3 * (level + random.nextNormal() + (isPositive ? effect : 0))) / 3);
            sample.groupedLabels.isPositive.push_back(isPositive ? 1 : 0);
            sample.groupedLabels.mirrorGroup.push_back(
                random.nextBernoulli(0.5) ? static_cast<std::uint32_t>(random.nextIntegerBelow(groupCount))
                                          : GroupedLabels::noGroup);
        }
        sample.groupedLabels.groupStarts.push_back(static_cast<std::uint32_t>(sample.values.size()));
    }
    return sample;
}

std::vector<std::uint32_t> collectGroupRows(const GroupedLabels& groupedLabels, std::span<const std::uint32_t> groups) {
    std::vector<std::uint32_t> rows;
    for (const std::uint32_t group : groups) {
        for (std::uint32_t row = groupedLabels.groupStarts[group]; row < groupedLabels.groupStarts[group + 1]; ++row) {
            rows.push_back(row);
        }
    }
    return rows;
}

/// Returns AUC and average precision by comparing all pairs of `rows`. A negative `slope` reverses the ranking.
std::pair<double, double> computeReferenceAucAndPrecision(const LabelledScoreSample& sample,
                                                          std::span<const std::uint32_t> rows, double slope) {
    double concordantCount = 0;
    double precisionSum = 0;
    double positiveCount = 0;
    for (const std::uint32_t row : rows) {
        if (sample.groupedLabels.isPositive[row] == 0) {
            continue;
        }
        std::array<double, 2> atOrAboveCounts{};
        for (const std::uint32_t other : rows) {
            const double scoreDifference = slope * (sample.values[row] - sample.values[other]);
            concordantCount += sample.groupedLabels.isPositive[other] != 0 || scoreDifference < 0
                                   ? 0
                                   : (scoreDifference == 0 ? 0.5 : 1);
            atOrAboveCounts[sample.groupedLabels.isPositive[other]] += scoreDifference <= 0 ? 1 : 0;
        }
        precisionSum += atOrAboveCounts[1] / (atOrAboveCounts[0] + atOrAboveCounts[1]);
        ++positiveCount;
    }
    return {concordantCount / positiveCount / (static_cast<double>(rows.size()) - positiveCount),
            precisionSum / positiveCount};
}

} // namespace

TEST_CASE("Sorting and ranking agree with the standard library") {
    Random random(GENERATE(1U, 2U, 3U));
    const std::size_t size = GENERATE(0U, 1U, 20U, 5000U);
    const bool counts = GENERATE(true, false);
    std::vector<double> values(size);
    std::ranges::generate(values, [&] {
        return counts ? random.nextPoisson(3)
                      : std::round(4 * random.nextNormal()) * std::pow(10, random.nextPoisson(2) * 20 - 40);
    });
    std::vector<std::uint32_t> order = makeIndexSequence(size);
    std::ranges::stable_sort(order, std::greater(), [&](std::uint32_t row) { return values[row]; });
    CHECK(computeSortOrder(values, Qt::DescendingOrder) == order);

    const RankedColumn ranked = rankColumn(values);
    CHECK(std::ranges::adjacent_find(ranked.distinctValues, std::greater_equal()) == ranked.distinctValues.end());
    CHECK(std::ranges::equal(values, ranked.levels, {}, {},
                             [&](std::uint32_t level) { return ranked.distinctValues[level]; }));
}

TEST_CASE("Held-out scores equal those of models explicitly fitted on each training half") {
    const std::uint64_t seed = GENERATE(range(0U, 6U));
    const LabelledScoreSample sample = generateLabelledScores(seed, 30, GENERATE(1.0, 0.05, -0.7));
    const GroupedLabels& groupedLabels = sample.groupedLabels;
    const std::vector<Split> splits = drawRandomHalfSplits(groupedLabels, 10, seed);
    REQUIRE(splits.size() == 10);
    double auc = 0;
    double precision = 0;
    for (const Split& split : splits) {
        REQUIRE(split.testGroups.size() == 15);
        std::vector<std::uint32_t> trainingRows = collectGroupRows(groupedLabels, split.trainingGroups);
        std::erase_if(trainingRows, [&](std::uint32_t row) {
            return std::ranges::count(split.testGroups, groupedLabels.mirrorGroup[row]) > 0;
        });
        const auto buildColumn = [&](auto getValue) -> Eigen::ArrayXd {
            return Eigen::ArrayXd::NullaryExpr(std::ssize(trainingRows), [&](Eigen::Index row) {
                return getValue(trainingRows[static_cast<std::size_t>(row)]);
            });
        };
        const Eigen::ArrayXd positives = buildColumn([&](std::uint32_t row) { return groupedLabels.isPositive[row]; });
        const LogisticFit fit = fitLogistic(buildColumn([&](std::uint32_t row) { return sample.values[row]; }).matrix(),
                                            1.7 * positives, 1 - positives);
        const auto [splitAuc, splitPrecision] = computeReferenceAucAndPrecision(
            sample, collectGroupRows(groupedLabels, split.testGroups), fit.coefficients[1]);
        auc += splitAuc / 10;
        precision += splitPrecision / 10;
    }
    const RankedColumn ranked = rankColumn(sample.values);
    const HeldOutScores scores = computeHeldOutScores(
        sample.values, ranked, countClasses(ranked, groupedLabels.isPositive), groupedLabels, splits, seed);
    CHECK(scores.auc == Approx(auc).epsilon(1e-12));
    CHECK(scores.averagePrecision == Approx(precision).epsilon(1e-12));
}

TEST_CASE("The standard deviation of AUC matches a cluster bootstrap") {
    const LabelledScoreSample sample = generateLabelledScores(5, 40, 1);
    const RankedColumn ranked = rankColumn(sample.values);
    const HeldOutScores scores =
        computeHeldOutScores(sample.values, ranked, countClasses(ranked, sample.groupedLabels.isPositive),
                             sample.groupedLabels, drawRandomHalfSplits(sample.groupedLabels, 1, 1), 1);
    Random random(9);
    std::vector<double> aucs(400);
    for (double& auc : aucs) {
        std::vector<std::uint32_t> groups(40);
        std::ranges::generate(groups, [&] { return static_cast<std::uint32_t>(random.nextIntegerBelow(40)); });
        auc = computeReferenceAucAndPrecision(sample, collectGroupRows(sample.groupedLabels, groups), 1).first;
    }
    CHECK(computeStandardDeviation(scores.aucShifts) == Approx(computeStandardDeviation(aucs)).epsilon(0.1));
}

TEST_CASE("Confusion counts at any threshold match direct counting") {
    const LabelledScoreSample sample = generateLabelledScores(2, 20, 1);
    const RankedColumn ranked = rankColumn(sample.values);
    const bool isReversed = GENERATE(false, true);
    const ThresholdCurve curve(ranked.distinctValues, countClasses(ranked, sample.groupedLabels.isPositive),
                               isReversed);
    for (const double threshold : {-99.0, -1.0, 0.0, 0.1, 1.0, 99.0}) {
        std::array<std::array<std::uint64_t, 2>, 2> counts{};
        for (std::size_t row = 0; row < sample.values.size(); ++row) {
            ++counts[(isReversed ? sample.values[row] <= threshold : sample.values[row] >= threshold) ? 1 : 0]
                    [sample.groupedLabels.isPositive[row]];
        }
        CHECK(curve.getConfusionMatrix(curve.findCutIndex(threshold)) ==
              ConfusionMatrix{counts[1][1], counts[1][0], counts[0][1], counts[0][0]});
    }
}

TEST_CASE("Logistic regression of a two-by-two table gives its log odds ratio") {
    // The fit must be accurate for extreme feature scales and rare positives.
    const double unit = GENERATE(1.0, 1e-4, 1e7);
    const LogisticFit fit =
        fitLogistic(Eigen::Vector2d(0, unit), Eigen::Array2d(30, 80), Eigen::Array2d(5'000'000, 20));
    CHECK(fit.coefficients[1] * unit == Approx(std::log(80.0 / 20 / (30.0 / 5'000'000))).epsilon(1e-9));
    CHECK(fit.standardErrors[1] * unit ==
          Approx(std::sqrt(1.0 / 30 + 1.0 / 80 + 1.0 / 5'000'000 + 1.0 / 20)).epsilon(1e-6));
}

} // namespace tiescope
