#include "core/ties/log/stored_people.h"

#include "core/base/fingerprint.h"
#include "core/store/column_codec.h"

#include <algorithm>
#include <array>
#include <numeric>
#include <ranges>

namespace tiescope {

namespace {

constexpr std::array<std::pair<const char*, std::vector<std::uint64_t> PersonCounts::*>, 3> personCountArrays{
    {{"events:", &PersonCounts::events},
     {"meetings:", &PersonCounts::meetings},
     {"weights:", &PersonCounts::extraWeights}}};

} // namespace

std::vector<std::uint32_t> readPersonRanks(const Project& project, const LogSummary& summary) {
    std::vector<std::uint32_t> ranks;
    std::vector<bool> isTaken(summary.personCount);
    for (const std::uint64_t rank : readLogArray(project, "ranks", summary.personCount).value_or({})) {
        if (rank >= isTaken.size() || isTaken[rank]) {
            throw CorruptColumnsError();
        }
        isTaken[rank] = true;
        ranks.push_back(static_cast<std::uint32_t>(rank));
    }
    return std::ranges::is_sorted(ranks) ? std::vector<std::uint32_t>() : ranks;
}

void writePersonRanks(Project& project, std::span<const std::uint32_t> ranks) {
    writeLogArray(project, "ranks", std::vector<std::uint64_t>(ranks.begin(), ranks.end()));
}

QString hashPersonNames(const StringList& personNames) {
    Fingerprint fingerprint;
    fingerprint.addBytes(personNames.bytes());
    return fingerprint.toHex();
}

StringList readPersonNames(const Project& project, const LogSummary& summary, const RunContext& context) {
    StringList names = readNames(project, NameTable::People, context);
    if (names.size() != summary.personCount) {
        throw project.makeCorruptionError();
    }
    if (const std::vector<std::uint32_t> ranks = readPersonRanks(project, summary); !ranks.empty()) {
        std::vector<std::size_t> codes(ranks.size());
        for (std::size_t code = 0; const std::uint32_t rank : ranks) {
            codes[rank] = code++;
        }
        const StringList namesByCode = std::exchange(names, {});
        for (const std::size_t code : codes) {
            names.add(namesByCode[code]);
        }
    }
    if (hashPersonNames(names) != summary.peopleFingerprint) {
        throw project.makeCorruptionError();
    }
    return names;
}

void PersonCounts::resize(std::size_t personCount) {
    for (const auto& [prefix, array] : personCountArrays) {
        (this->*array).resize(personCount);
    }
}

PersonCounts readLayerCounts(const Project& project, const Layer& layer, std::size_t personCount,
                             const RunContext& context) {
    PersonCounts counts;
    for (const auto& [prefix, array] : personCountArrays) {
        counts.*array = readLogArray(project, prefix + layer.name, personCount).value_or({});
    }
    if (layer.isFormat1) {
        counts.events.assign_range(readFormat1EventCounts(project, context));
    }
    counts.resize(personCount);
    return counts;
}

void writeLayerCounts(Project& project, const Layer& layer, const PersonCounts& counts) {
    for (const auto& [prefix, array] : personCountArrays) {
        writeLogArray(project, prefix + layer.name, counts.*array);
    }
}

PersonCounts readPersonCounts(const Project& project, const LogSummary& summary, const RunContext& context) {
    if (countNames(project, NameTable::People) != summary.personCount) {
        throw project.makeCorruptionError();
    }
    const std::vector<std::uint32_t> ranks = readPersonRanks(project, summary);
    PersonCounts total;
    total.resize(summary.personCount);
    for (const Layer& layer : summary.layers) {
        const PersonCounts counts = readLayerCounts(project, layer, summary.personCount, context);
        for (const auto& [prefix, array] : personCountArrays) {
            for (std::size_t code = 0; code < summary.personCount; ++code) {
                (total.*array)[ranks.empty() ? code : ranks[code]] += (counts.*array)[code];
            }
        }
    }
    const auto sumCounts = [&](const std::vector<std::uint64_t>& counts) {
        if (std::ranges::any_of(counts, [](std::uint64_t count) { return count > INT32_MAX; })) {
            throw project.makeCorruptionError();
        }
        return std::reduce(counts.begin(), counts.end());
    };
    if (sumCounts(total.events) + sumCounts(total.meetings) != summary.membershipCount) {
        throw project.makeCorruptionError();
    }
    return total;
}

} // namespace tiescope
