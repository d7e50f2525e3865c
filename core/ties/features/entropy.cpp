#include "core/ties/features/entropy.h"

#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/ties/engine/pass.h"

#include <cmath>

namespace tiescope {

namespace {

/// A histogram of one person's events that tracks its used bins, so that a reset takes time linear in those.
class EntropyHistogram {
public:
    explicit EntropyHistogram(std::size_t binCount) : m_counts(binCount), m_usedBins(binCount + 1) {
        for (std::size_t count = 1; count < m_nLogNTable.size(); ++count) {
            m_nLogNTable[count] = static_cast<double>(count) * std::log(static_cast<double>(count));
        }
    }

    void addCount(std::uint32_t bin, std::uint32_t count) {
        m_usedBins[m_usedCount] = bin;
        m_usedCount += m_counts[bin] == 0 ? 1 : 0;
        m_counts[bin] += count;
    }

    template <typename Visitor>
    void forEachUsedBin(Visitor visit) const {
        for (const std::uint32_t bin : std::span(m_usedBins).first(m_usedCount)) {
            visit(bin, m_counts[bin]);
        }
    }

    /// Returns the entropy in nats, and clears the histogram.
    double computeEntropyAndReset() {
        std::size_t total = 0;
        double sum = 0;
        for (const std::uint32_t bin : std::span(m_usedBins).first(std::exchange(m_usedCount, 0))) {
            total += m_counts[bin];
            sum += computeNLogN(std::exchange(m_counts[bin], 0));
        }
        // Rounding removes the effect of the summation order, so that equal distributions get identical entropies.
        constexpr double roundingScale = 0x1p42;
        return total == 0 ? 0
                          : std::floor((computeNLogN(total) - sum) / static_cast<double>(total) * roundingScale + 0.5) /
                                roundingScale;
    }

private:
    [[nodiscard]] double computeNLogN(std::size_t count) const {
        return count < m_nLogNTable.size() ? m_nLogNTable[count]
                                           : static_cast<double>(count) * std::log(static_cast<double>(count));
    }

    std::vector<std::uint32_t> m_counts;
    std::vector<std::uint32_t> m_usedBins;
    std::size_t m_usedCount = 0;
    std::array<double, 256> m_nLogNTable{};
};

struct EntropyHistograms {
    explicit EntropyHistograms(std::size_t placeCount)
        : places(placeCount), joint(placeCount * LogIndex::weekdayCount) {}

    EntropyHistogram weekdays{LogIndex::weekdayCount};
    EntropyHistogram places;
    EntropyHistogram joint;

    PersonEntropies::Entropies computeEntropies(const LogIndex& index, PersonId person) {
        for (auto [membershipIndex, end] = index.getMembershipRange(person); membershipIndex < end; ++membershipIndex) {
            if (const std::uint32_t key = index.getPlaceWeekdayKey(membershipIndex);
                key != LogIndex::noPlaceWeekdayKey) {
                joint.addCount(key, 1);
            }
        }
        joint.forEachUsedBin([&](std::uint32_t bin, std::uint32_t count) {
            weekdays.addCount(bin % LogIndex::weekdayCount, count);
            places.addCount(bin / LogIndex::weekdayCount, count);
        });
        return {weekdays.computeEntropyAndReset(), places.computeEntropyAndReset(), joint.computeEntropyAndReset()};
    }
};

PersonEntropies computePersonEntropies(const PairEngine& engine, std::span<const PersonId> personIds,
                                       const RunContext& context) {
    PersonEntropies entropies{std::vector<PersonEntropies::Entropies>(personIds.size())};
    Stage stage(context, Text::tr("Computing entropies"), personIds.size());
    PerWorker<EntropyHistograms> scratch(context);
    engine.forEachBand(engine.splitIntoBlocks(personIds), IndexDetail::PlaceWeekdays, context,
                       [&](const LogIndex& index, std::span<const PersonBlock> blocks) {
                           parallelFor(context, blocks.size(), [&](std::size_t block, std::size_t worker) {
                               EntropyHistograms& histograms = scratch.getOrCreate(worker, engine.summary().placeCount);
                               std::ranges::transform(
                                   blocks[block],
                                   entropies.byPerson.begin() + (blocks[block].data() - personIds.data()),
                                   [&](PersonId person) { return histograms.computeEntropies(index, person); });
                               stage.advance(blocks[block].size());
                           });
                       });
    return entropies;
}

} // namespace

void PersonEntropies::append(const PersonEntropies& next) {
    byPerson.append_range(next.byPerson);
}

bool PersonEntropies::isValid(const PairEngine& engine) const {
    return byPerson.size() == engine.getPersonCount() && std::ranges::all_of(byPerson, [](const Entropies& entropies) {
               return qIsFinite(entropies.schedule + entropies.place + entropies.scheduleAndPlace);
           });
}

PassRef makeEntropyPass(const PairEngine& engine) {
    return std::make_shared<TypedPass<PersonEntropies>>(engine, engine.makeCacheKey("habits"),
                                                        std::bind_front(computePersonEntropies, std::cref(engine)));
}

} // namespace tiescope
