#include "core/ties/analyses/pair_browsing.h"

#include "core/base/text.h"
#include "core/stats/ranking.h"
#include "core/ties/analyses/uncertainty.h"
#include "core/ties/dataset/scores.h"
#include "core/ties/labels/pair_queries.h"

namespace tiescope {

namespace {

std::vector<PersonId> findMatchingPeople(const StringList& names, const QString& searchText,
                                         const RunContext& context) {
    if (const auto exactMatch = names.findSorted(searchText.toStdString())) {
        return {fromIndex<PersonId>(*exactMatch)};
    }
    const std::string foldedSearch = foldCase(searchText.toStdString());
    std::vector<PersonId> people;
    for (std::size_t person = 0; person < names.size() && people.size() < maxSearchedPersonCount; ++person) {
        context.throwIfCancelled();
        if (foldCase(names[person]).contains(foldedSearch)) {
            people.push_back(fromIndex<PersonId>(person));
        }
    }
    return people;
}

/// Returns the labelled pairs that pass `filter`, with the features in their default order. If the first feature of
/// `query` is a score, it is prepended.
PairTable filterLabelledPairs(const TiesData& data, const PairQuery& query, bool includesAllPeople,
                              const PairFilter& filter, const RunContext& context) {
    const PairTable& allPairs = data.getLabelledPairs(context).table;
    std::vector<std::uint32_t> rows = makeIndexSequence(allPairs.size());
    std::erase_if(rows, [&](std::uint32_t row) {
        return !filter.predicate(allPairs, row) ||
               (!includesAllPeople && !std::ranges::binary_search(query.people, allPairs.people[row]));
    });
    context.requireMemory((allPairs.size() + rows.size()) * (query.features.size() + 1) * sizeof(double));
    PairTable table = allPairs.selectRows(rows);
    if (const FeatureRef& score = query.features.front(); score->family == FeatureFamily::Score) {
        const std::vector<double> scores = computeLabelledScores(data, score, context);
        table.features.insert(table.features.begin(), score);
        std::vector<double>& column = *table.columns.emplace(table.columns.begin(), rows.size());
        std::ranges::transform(rows, column.begin(), [&](std::uint32_t row) { return scores[row]; });
    }
    return table;
}

} // namespace

std::optional<std::size_t> PairListing::findRowIndex(const QString& person, const QString& other) const {
    const std::optional<std::size_t> first = personNames->findSorted(person.toStdString());
    const std::optional<std::size_t> second = personNames->findSorted(other.toStdString());
    const auto found = std::ranges::find_if(rows, [&](std::uint32_t row) {
        return toIndex(table->people[row]) == first && toIndex(table->others[row]) == second;
    });
    return found == rows.end() ? std::nullopt : std::optional(static_cast<std::size_t>(found - rows.begin()));
}

PairListing buildPairListing(const std::shared_ptr<const TiesData>& data, const PairFilter& filter,
                             const QString& searchText, const RunContext& context) {
    PairListing listing{data, &data->getPersonNames(context)};
    const PairEngine& engine = data->getPairEngine(context);
    // Preload, so that inspecting any listed pair is immediate.
    engine.preloadIndex(context);
    std::ignore = data->getSampledPairs(context);
    const PairQuery query{searchText.isEmpty() ? engine.getPersonIds()
                                               : findMatchingPeople(*listing.personNames, searchText, context),
                          selectScores(*data, {chooseDefaultScoreKey(*data, context), "all"}, context)};
    if (filter.predicate) {
        listing.table =
            std::make_shared<PairTable>(filterLabelledPairs(*data, query, searchText.isEmpty(), filter, context));
    } else if (filter.ranksByUncertainty) {
        constexpr std::size_t maxUncertainPairCount = 1000;
        PairQuery uncertaintyQuery = query;
        uncertaintyQuery.features.insert(uncertaintyQuery.features.begin(),
                                         makeUncertaintyScore(*data, searchText.isEmpty(), context));
        listing.table = std::make_shared<PairTable>(
            findTopPairs(engine, uncertaintyQuery, data->getLabelLookup(context), uncertaintyQuery.features.front(),
                         maxUncertainPairCount, context));
    } else {
        listing.table = std::make_shared<PairTable>(
            searchText.isEmpty()
                ? getCachedTopPairs(engine, query.features, data->getLabelLookup(context), maxBrowsedPairCount, context)
                : findTopPairs(engine, query, data->getLabelLookup(context), query.features.front(),
                               maxBrowsedPairCount, context));
    }
    listing.rows = makeIndexSequence(listing.table->size());
    const bool isTruncated = !filter.predicate && listing.rows.size() == maxBrowsedPairCount;
    listing.summary = isTruncated ? Text::tr("The strongest %L1; search for the rest").arg(maxBrowsedPairCount)
                                  : Text::tr("Pairs: %L1").arg(listing.rows.size());
    if (!searchText.isEmpty() && query.people.empty()) {
        listing.summary = Message(Text::tr("No id contains %1.")).arg(quoteValue(searchText)).toText();
    } else if (!searchText.isEmpty() && query.people.size() == maxSearchedPersonCount) {
        listing.summary = Text::tr("Pairs: %L1, from the first %L2 people who match")
                              .arg(listing.rows.size())
                              .arg(maxSearchedPersonCount);
    }
    return listing;
}

void sortPairListing(PairListing& listing, std::size_t column, Qt::SortOrder order) {
    const PairTable& table = *listing.table;
    const auto getSortKey = [&](std::uint32_t row) {
        if (column < 2) {
            return static_cast<double>(toIndex((column == 0 ? table.people : table.others)[row]));
        }
        return column - 2 < table.columns.size() ? table.columns[column - 2][row]
                                                 : static_cast<double>(table.labels[row]);
    };
    std::vector<double> keys(listing.rows.size());
    std::ranges::transform(listing.rows, keys.begin(), getSortKey);
    std::vector<std::uint32_t> sorted = computeSortOrder(keys, order);
    for (std::uint32_t& position : sorted) {
        position = listing.rows[position];
    }
    listing.rows = std::move(sorted);
}

} // namespace tiescope
