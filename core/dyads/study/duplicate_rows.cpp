#include "core/dyads/study/duplicate_rows.h"

#include "core/base/string_pool.h"
#include "core/stats/disjoint_sets.h"

#include <algorithm>
#include <cmath>
#include <compare>
#include <map>
#include <set>

namespace tiescope {

namespace {

/// The expected number of chance matches in a study with independent columns is at most this.
constexpr double maxChanceMatches = 0.1;
/// Lower, because correlated columns agree approximately far more often than independent ones.
constexpr double maxRoundedChanceMatches = 0.01;
/// A rounded copy differs by at most this fraction of a column's interquartile range.
constexpr double roundingTolerance = 0.05;
constexpr std::size_t columnsPerMismatch = 5;
constexpr std::size_t maxSortColumns = 6;

/// One column's distribution, which gives the probability that two rows agree in it by chance.
class ColumnDistribution {
public:
    explicit ColumnDistribution(std::vector<double> values) : m_sorted(std::move(values)) {
        std::erase_if(m_sorted, [](double value) { return std::isnan(value); });
        std::ranges::sort(m_sorted);
        std::vector<double> distinct;
        std::ranges::unique_copy(m_sorted, std::back_inserter(distinct));
        m_distinctCount = distinct.size();
        for (std::size_t index = 1; index < distinct.size(); ++index) {
            m_resolution = std::min(m_resolution, distinct[index] - distinct[index - 1]);
        }
        m_spread = distinct.empty() ? 0 : computeQuantile(distinct, 0.75) - computeQuantile(distinct, 0.25);
    }

    [[nodiscard]] std::size_t distinctCount() const { return m_distinctCount; }
    [[nodiscard]] double spread() const { return m_spread; }

    /// Returns the probability that a third row is within `distance` of `value`. The column's resolution gives a lower
    /// bound.
    [[nodiscard]] double computeMatchProbability(double value, double distance) const {
        const auto nearCount =
            std::ranges::upper_bound(m_sorted, value + distance) - std::ranges::lower_bound(m_sorted, value - distance);
        return std::max(static_cast<double>(nearCount - 2) / std::max(1.0, static_cast<double>(m_sorted.size()) - 2),
                        (2 * distance + m_resolution) / (2 * m_spread + m_resolution));
    }

private:
    std::vector<double> m_sorted;
    std::size_t m_distinctCount = 0;
    double m_resolution = qInf();
    double m_spread = 0;
};

std::vector<double> encodeFeature(const StudyFeature& feature, const RowList& rows) {
    StringPool categories;
    std::vector<double> values;
    for (const std::uint32_t row : rows) {
        const bool isCategory = feature.isCategorical() && !feature.isMissing(row);
        values.push_back(isCategory ? categories.intern(feature.categories[row].toStdString())
                                    : (feature.isMissing(row) ? qQNaN() : feature.numbers[row]));
    }
    return values;
}

/// Record linkage by the sorted neighbourhood method, which compares all pairs of a small study.
class RowMatcher {
public:
    RowMatcher(const Study& study, const RowList& rows, const RowPeople& people)
        : m_people(people), m_values(rows.size()) {
        const std::vector<std::optional<std::size_t>> partners = study.findPartnerRows();
        std::vector<double> outcomes;
        for (const std::uint32_t row : rows) {
            outcomes.push_back(study.rows[row].outcome.value_or(qQNaN()));
            const auto partner = std::ranges::lower_bound(rows, partners[row].value_or(SIZE_MAX));
            m_partners.push_back(partner != rows.end() && *partner == partners[row]
                                     ? std::optional(static_cast<std::uint32_t>(partner - rows.begin()))
                                     : std::nullopt);
        }
        addColumn(outcomes);
        for (const StudyFeature& feature : study.features) {
            addColumn(encodeFeature(feature, rows));
        }
    }

    [[nodiscard]] std::vector<RowList> findClusters(double tolerance) const {
        const std::size_t rowCount = m_values.size();
        const std::size_t windowSize = std::max<std::size_t>(8, 50'000 / rowCount);
        DisjointSets matches(rowCount);
        for (const std::uint32_t column : selectSortColumns()) {
            const RowList order = sortRows(column);
            for (std::size_t first = 0; first < rowCount; ++first) {
                for (std::size_t second = first + 1; second < std::min(rowCount, first + windowSize); ++second) {
                    if (isDuplicate(order[first], order[second], tolerance)) {
                        matches.mergeSets(order[first], order[second]);
                    }
                }
            }
        }
        std::map<std::uint32_t, RowList> rowsByRoot;
        for (std::uint32_t row = 0; row < rowCount; ++row) {
            rowsByRoot[matches.findRoot(row)].push_back(row);
        }
        // Values that many people share describe something else, such as an experimental condition.
        const std::size_t maxPersonCount = std::max<std::size_t>(4, countPeople(makeIndexSequence(rowCount)) / 10);
        std::vector<RowList> clusters;
        for (auto& [root, cluster] : rowsByRoot) {
            if (cluster.size() > 1 && countPeople(cluster) <= maxPersonCount) {
                clusters.push_back(std::move(cluster));
            }
        }
        return clusters;
    }

private:
    void addColumn(const std::vector<double>& values) {
        if (ColumnDistribution distribution(values); distribution.distinctCount() > 1) {
            m_columns.push_back(std::move(distribution));
            for (std::size_t row = 0; row < values.size(); ++row) {
                m_values[row].push_back(values[row]);
            }
        }
    }

    [[nodiscard]] std::size_t countPeople(const RowList& rows) const {
        std::set<std::uint32_t> people;
        for (const std::uint32_t row : rows) {
            people.insert(m_people[row][0]);
        }
        return people.size();
    }

    [[nodiscard]] RowList selectSortColumns() const {
        RowList columns = makeIndexSequence(m_columns.size());
        std::ranges::stable_sort(columns, std::greater(),
                                 [&](std::uint32_t column) { return m_columns[column].distinctCount(); });
        columns.resize(std::min(columns.size(), maxSortColumns));
        return columns;
    }

    [[nodiscard]] RowList sortRows(std::size_t column) const {
        RowList order = makeIndexSequence(m_values.size());
        const auto isLess = [](double first, double second) { return std::is_lt(std::weak_order(first, second)); };
        std::ranges::stable_sort(order, [&](std::uint32_t first, std::uint32_t second) {
            const std::weak_ordering primary = std::weak_order(m_values[first][column], m_values[second][column]);
            return std::is_eq(primary) ? std::ranges::lexicographical_compare(m_values[first], m_values[second], isLess)
                                       : std::is_lt(primary);
        });
        return order;
    }

    [[nodiscard]] bool isSimilar(std::uint32_t first, std::uint32_t second, double tolerance) const {
        std::size_t comparedCount = 0;
        std::size_t mismatchCount = 0;
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            const double distance = std::abs(m_values[first][column] - m_values[second][column]);
            comparedCount += std::isnan(distance) ? 0 : 1;
            if (distance > tolerance * m_columns[column].spread() &&
                ++mismatchCount * columnsPerMismatch > m_columns.size()) {
                return false;
            }
        }
        return mismatchCount * columnsPerMismatch <= comparedCount;
    }

    /// Returns the log probability that the similar rows `first` and `second` match by chance. Skips the values that
    /// `first` shares with `countedRow`, which are already counted.
    [[nodiscard]] double computeLogProbability(std::uint32_t first, std::uint32_t second, double tolerance,
                                               std::optional<std::uint32_t> countedRow) const {
        double logProbability = 0;
        for (std::size_t column = 0; column < m_columns.size(); ++column) {
            const double value = m_values[first][column];
            const double distance = std::abs(value - m_values[second][column]);
            const double maxDistance = tolerance * m_columns[column].spread();
            if (distance > maxDistance) {
                // The mismatch could have been in any column.
                logProbability += std::log(m_columns.size());
            } else if (!std::isnan(distance) && (!countedRow || m_values[*countedRow][column] != value)) {
                logProbability +=
                    std::log(m_columns[column].computeMatchProbability(value, distance > 0 ? maxDistance : 0));
            }
        }
        return logProbability;
    }

    [[nodiscard]] bool isDuplicate(std::uint32_t first, std::uint32_t second, double tolerance) const {
        if (std::ranges::contains(m_people[first], m_people[second][0]) || !isSimilar(first, second, tolerance)) {
            return false;
        }
        double logProbability = computeLogProbability(first, second, tolerance, std::nullopt);
        const std::optional<std::uint32_t> firstPartner = m_partners[first];
        const std::optional<std::uint32_t> secondPartner = m_partners[second];
        if (firstPartner && secondPartner && m_people[first][1] != m_people[second][1] &&
            isSimilar(*firstPartner, *secondPartner, tolerance)) {
            logProbability += std::min(0.0, computeLogProbability(*firstPartner, *secondPartner, tolerance, first));
        }
        return std::exp(logProbability) * std::pow(m_values.size(), 2) / 2 <
               (tolerance > 0 ? maxRoundedChanceMatches : maxChanceMatches);
    }

    const RowPeople& m_people;
    std::vector<std::optional<std::uint32_t>> m_partners;
    std::vector<ColumnDistribution> m_columns;
    std::vector<std::vector<double>> m_values; ///< By row, then by column.
};

} // namespace

std::vector<RowList> findDuplicateRows(const Study& study, const RowList& rows, const RowPeople& people) {
    const RowMatcher matcher(study, rows, people);
    // Exact matches first: with collinear features, rounded matches can chain into a cluster that is discarded.
    std::vector<RowList> clusters = matcher.findClusters(0);
    std::ranges::move(matcher.findClusters(roundingTolerance), std::back_inserter(clusters));
    return clusters;
}

} // namespace tiescope
