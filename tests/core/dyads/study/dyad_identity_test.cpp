#include "core/dyads/modeling/design.h"
#include "core/dyads/study/person_identity.h"
#include "core/stats/bayes_factor.h"
#include "core/stats/dyadic_test.h"
#include "core/stats/ranking.h"
#include "core/stats/summaries.h"
#include "tests/support/fixtures.h"

namespace tiescope {

namespace {

/// Independent ratings from 1 to 7, and features with `levelCount` values each.
Study makeDiscreteStudy(std::size_t rowCount, std::size_t featureCount, std::size_t levelCount, Random& random) {
    Study study;
    for (std::size_t row = 0; row < rowCount; ++row) {
        study.rows.push_back({QString::number(row / 2), QString::number(row), QString::number(row ^ 1),
                              static_cast<double>(1 + random.nextIntegerBelow(7))});
    }
    for (std::size_t index = 0; index < featureCount; ++index) {
        StudyFeature& feature = study.features.emplace_back("other", QString("other:%1").arg(index));
        while (feature.numbers.size() < rowCount) {
            feature.numbers.push_back(static_cast<double>(random.nextIntegerBelow(levelCount)));
        }
    }
    return study;
}

} // namespace

TEST_CASE("The dyadic test equals its definition over all pairs of values") {
    Random random(GENERATE(1U, 2U, 3U));
    RowPeople pairs;
    std::vector<double> values;
    for (std::uint32_t first = 0; first < 30; ++first) {
        const double personEffect = 3 * random.nextNormal();
        for (std::uint32_t second = first; second < 30; ++second) {
            if (random.nextBernoulli(0.3)) {
                pairs.push_back({first, second});
                values.push_back(1 + personEffect + random.nextNormal());
            }
        }
    }
    const double centre = computeMean(values);
    double sharedCount = 0;
    double productSum = 0;
    for (std::size_t first = 0; first < values.size(); ++first) {
        for (std::size_t second = 0; second < values.size(); ++second) {
            if (std::ranges::find_first_of(pairs[first], pairs[second]) != pairs[first].end()) {
                ++sharedCount;
                productSum += (values[first] - centre) * (values[second] - centre);
            }
        }
    }
    const auto count = static_cast<double>(values.size());
    const DyadicTest test = computeDyadicTest(values, pairs);
    CHECK(test.t.value_or(0) == Approx(count * centre / std::sqrt(productSum / (1 - sharedCount / count / count))));
    CHECK(static_cast<double>(test.effectiveCount) == std::round(count * count / sharedCount));
}

TEST_CASE("The dyadic test is Student's t test if nobody recurs") {
    const std::vector values{0.5, 2.0, -1.0, 3.0};
    const DyadicTest test = computeDyadicTest(values, {{0, 1}, {2, 3}, {4, 5}, {6, 7}});
    CHECK(test.t.value_or(0) == Approx(1.125 / 0.875));
    CHECK(test.effectiveCount == 4);
}

TEST_CASE("Rows that match by chance are rarely classified as duplicates") {
    Random random(1);
    std::size_t duplicateCount = 0;
    std::size_t studyCount = 0;
    for (const std::size_t rowCount : {24U, 100U, 600U}) {
        for (const std::size_t featureCount : {1U, 3U, 8U, 20U}) {
            for (const std::size_t levelCount : {2U, 7U, 50U, 10'000U}) {
                const Study study = makeDiscreteStudy(rowCount, featureCount, levelCount, random);
                duplicateCount += resolvePersonIdentities(study, makeIndexSequence(rowCount)).duplicateRowCount;
                ++studyCount;
            }
        }
    }
    // The bound is 0.1 matches per study, and a match of two dyads has two rows.
    CHECK(duplicateCount <= studyCount / 5);
}

TEST_CASE("Duplicates are found in a large study of discrete features") {
    Random random(2);
    Study study = makeDiscreteStudy(3000, 12, 7, random);
    for (std::size_t row = 0; row < 200; ++row) {
        study.rows[2800 + row].outcome = study.rows[row].outcome;
        for (StudyFeature& feature : study.features) {
            feature.numbers[2800 + row] = feature.numbers[row];
        }
    }
    const Design design(study);
    CHECK(design.groupCount() == 1400);
    CHECK(design.groups()[2999] == design.groups()[199]);
}

TEST_CASE("Features of an experimental condition do not merge its participants") {
    Random random(3);
    Study study = makeDiscreteStudy(80, 20, 10'000, random);
    for (StudyFeature& feature : study.features) {
        for (std::size_t row = 0; row < 80; ++row) {
            feature.numbers[row] = feature.numbers[row / 20 * 20];
        }
    }
    CHECK(Design(study).groupCount() == 40);
}

TEST_CASE("Spellings of an id resolve to one person") {
    const auto [first, second, isSame] = GENERATE(table<QString, QString, bool>({{"p1", "P1", true},
                                                                                 {"p1", "P_01", true},
                                                                                 {"José Ruiz", "jose.ruiz", true},
                                                                                 {"p1", "p10", false},
                                                                                 {"p100", "p10", false},
                                                                                 {"1-11", "11-1", false},
                                                                                 {"?", "!", false}}));
    Study study;
    study.rows = {{"1", first, "x", 1}, {"2", second, "y", 2}};
    const RowPeople people = resolvePersonIdentities(study, makeIndexSequence(2)).people;
    CHECK((people[0][0] == people[1][0]) == isSame);
}

} // namespace tiescope
