#include "core/ties/features/place_profiles.h"

#include "core/base/text.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tiescope {

namespace {

/// With fewer places, such as the playlists of a game, nearly everyone visits all of them.
constexpr std::uint64_t minProfilePlaceCount = 20;

/// The places that each person visits.
struct PlaceProfiles {
    struct Visits {
        std::uint64_t place = 0;
        double logCount = 0; ///< ln(1 + the number of events there)
    };

    std::vector<Visits> visits;            ///< By person, and then by place.
    std::vector<std::uint64_t> offsets{0}; ///< Each person's first index in `visits`, followed by the end index.

    // Set by finalize().
    std::vector<double> visitorCounts; ///< For each place.
    std::vector<double> squaredIdfs;   ///< For each place: ln(people with places / visitors), squared.
    std::vector<double> norms;         ///< For each person: the length of their TF-IDF vector.

    void serializeFields(auto& archive) { archive(visits, offsets); }

    void append(const PlaceProfiles& next) {
        for (const std::uint64_t offset : next.offsets | std::views::drop(1)) {
            offsets.push_back(visits.size() + offset);
        }
        visits.append_range(next.visits);
    }

    [[nodiscard]] bool isValid(const PairEngine& engine) const {
        return offsets.size() == engine.getPersonCount() + 1 && std::ranges::is_sorted(offsets) &&
               offsets.back() == visits.size() && std::ranges::all_of(visits, [&](const Visits& entry) {
                   return entry.place < engine.summary().placeCount && entry.logCount > 0 && entry.logCount < 100;
               });
    }

    [[nodiscard]] std::span<const Visits> getVisits(std::size_t person) const {
        return std::span(visits).subspan(offsets[person], offsets[person + 1] - offsets[person]);
    }

    void finalize() {
        for (const Visits& entry : visits) {
            visitorCounts.resize(std::max<std::size_t>(visitorCounts.size(), entry.place + 1));
            ++visitorCounts[entry.place];
        }
        const auto visitorCount = static_cast<double>(
            std::ranges::count_if(offsets | std::views::pairwise_transform(std::less()), std::identity()));
        for (const double count : visitorCounts) {
            squaredIdfs.push_back(std::pow(std::log(visitorCount / std::max(count, 1.0)), 2));
        }
        for (std::size_t person = 0; person + 1 < offsets.size(); ++person) {
            double squaredNorm = 0;
            for (const Visits& entry : getVisits(person)) {
                squaredNorm += squaredIdfs[entry.place] * entry.logCount * entry.logCount;
            }
            norms.push_back(std::sqrt(squaredNorm));
        }
    }
};

PlaceProfiles collectBlockProfiles(const LogIndex& index, PersonBlock people, std::optional<std::size_t> unnamedPlace) {
    PlaceProfiles block;
    std::vector<std::uint32_t> places;
    for (const PersonId person : people) {
        places.clear();
        for (auto [membership, end] = index.getMembershipRange(person); membership < end; ++membership) {
            if (const std::uint32_t key = index.getPlaceWeekdayKey(membership);
                key != LogIndex::noPlaceWeekdayKey && key / LogIndex::weekdayCount != unnamedPlace) {
                places.push_back(key / LogIndex::weekdayCount);
            }
        }
        std::ranges::sort(places);
        for (const auto visits : places | std::views::chunk_by(std::equal_to())) {
            block.visits.push_back({visits.front(), std::log1p(static_cast<double>(visits.size()))});
        }
        block.offsets.push_back(block.visits.size());
    }
    return block;
}

PassRef makePlaceProfilePass(const PairEngine& engine) {
    const auto collectProfiles = [&engine](PersonBlock people, const RunContext& context) {
        const std::optional<std::size_t> unnamedPlace = engine.findUnnamedPlace(context);
        PlaceProfiles merged;
        Stage stage(context, Text::tr("Listing each person's places"), people.size());
        engine.forEachBand(engine.splitIntoBlocks(people), IndexDetail::PlaceWeekdays, context,
                           [&](const LogIndex& index, std::span<const PersonBlock> blocks) {
                               mapInOrder(
                                   context, blocks.size(),
                                   [&](std::size_t block, std::size_t /*worker*/) {
                                       return collectBlockProfiles(index, blocks[block], unnamedPlace);
                                   },
                                   [&](const PlaceProfiles& block) {
                                       context.requireMemory((merged.visits.size() + block.visits.size()) *
                                                             sizeof(PlaceProfiles::Visits));
                                       merged.append(block);
                                       stage.advance(block.offsets.size() - 1);
                                   });
                           });
        return merged;
    };
    return std::make_shared<TypedPass<PlaceProfiles>>(engine, engine.makeCacheKey("places"), collectProfiles);
}

/// Writes, for each pair, the sum of `computeTerm(own, other)` over the places that both visit.
template <typename ComputeTerm>
void sumOverSharedPlaces(const PairBatch& pairs, double* values, ComputeTerm computeTerm) {
    const auto& profiles = pairs.getPassResult<PlaceProfiles>();
    const std::span own = profiles.getVisits(toIndex(pairs.person));
    // Two people share few of their places, so a filter on the low bits rejects most without a search.
    std::array<bool, 4096> placeFilter{};
    for (const PlaceProfiles::Visits& entry : own) {
        placeFilter[entry.place % placeFilter.size()] = true;
    }
    std::ranges::transform(pairs.others, values, [&](PersonId other) {
        double sum = 0;
        for (const PlaceProfiles::Visits& entry : profiles.getVisits(toIndex(other))) {
            if (placeFilter[entry.place % placeFilter.size()]) {
                const auto found = std::ranges::lower_bound(own, entry.place, {}, &PlaceProfiles::Visits::place);
                sum += found != own.end() && found->place == entry.place ? computeTerm(*found, entry) : 0;
            }
        }
        return sum;
    });
}

void computeSharedPlaceCount(const PairBatch& pairs, double* values) {
    sumOverSharedPlaces(pairs, values, [](const auto& /*own*/, const auto& /*other*/) { return 1.0; });
}

void computeRarePlaces(const PairBatch& pairs, double* values) {
    const auto& profiles = pairs.getPassResult<PlaceProfiles>();
    sumOverSharedPlaces(pairs, values,
                        [&](const auto& own, const auto& /*other*/) { return 1 / profiles.visitorCounts[own.place]; });
}

void computePlaceSimilarity(const PairBatch& pairs, double* values) {
    const auto& profiles = pairs.getPassResult<PlaceProfiles>();
    sumOverSharedPlaces(pairs, values, [&](const auto& own, const auto& other) {
        return profiles.squaredIdfs[own.place] * (own.logCount * other.logCount);
    });
    for (std::size_t index = 0; index < pairs.size(); ++index) {
        values[index] /= values[index] == 0
                             ? 1
                             : profiles.norms[toIndex(pairs.person)] * profiles.norms[toIndex(pairs.others[index])];
    }
}

} // namespace

std::vector<Feature> makePlaceFeatures() {
    return {
        {.key = "shared_places",
         .title = Text::tr("Shared places"),
         .help = Text::tr("The number of places that both visit, at any time."),
         .family = FeatureFamily::Added,
         .format = Format::Count,
         .scale = Scale::LogFromZero,
         .isSymmetric = true,
         .requiredRole = Role::Place,
         .minPlaceCount = minProfilePlaceCount,
         .compute = computeSharedPlaceCount,
         .requiredPasses = {makePlaceProfilePass}},
        {.key = "rare_places",
         .title = Text::tr("Rare shared places"),
         .help = Text::tr("The places that both visit, each counted as 1 over its number of visitors."),
         .family = FeatureFamily::Added,
         .format = Format::Number,
         .scale = Scale::Linear,
         .transformUnit = 0.001,
         .isSymmetric = true,
         .requiredRole = Role::Place,
         .minPlaceCount = minProfilePlaceCount,
         .compute = computeRarePlaces,
         .requiredPasses = {makePlaceProfilePass}},
        {.key = "place_similarity",
         .title = Text::tr("Place similarity"),
         .help = Text::tr("How alike the places of the two are, from 0 to 1. Places with few visitors count the most."),
         .family = FeatureFamily::Added,
         .format = Format::Score,
         .scale = Scale::Linear,
         .transformUnit = 0.01,
         .isSymmetric = true,
         .requiredRole = Role::Place,
         .minPlaceCount = minProfilePlaceCount,
         .compute = computePlaceSimilarity,
         .requiredPasses = {makePlaceProfilePass}},
    };
}

} // namespace tiescope
