#include "tests/support/reference_features.h"

#include "tests/support/reference_events.h"

#include <QDateTime>

#include <iomanip>
#include <numeric>
#include <set>
#include <sstream>

namespace tiescope {

namespace {

/// The features that need a whole number of events round the sum of the weights.
double getWholeFrequency(const std::map<QString, double>& values) {
    return std::max(1.0, std::floor(values.at("pair_frequency") + 0.5));
}

double computeReferenceEntropy(const std::multiset<std::string>& cells) {
    double entropy = 0;
    for (const std::string& cell : std::set(cells.begin(), cells.end())) {
        const double probability = static_cast<double>(cells.count(cell)) / static_cast<double>(cells.size());
        entropy -= probability * std::log(probability);
    }
    return entropy;
}

double countBinPairsWithinLag(const std::set<std::int64_t>& bins, const TiesSettings& settings) {
    double pairCount = 0;
    for (const std::int64_t later : bins) {
        for (const std::int64_t earlier : bins) {
            pairCount +=
                earlier < later && (!settings.maxLag || (later - earlier) * settings.binWidth <= *settings.maxLag) ? 1
                                                                                                                   : 0;
        }
    }
    return pairCount;
}

void addTemporalFeatures(std::map<QString, double>& values, const std::set<std::int64_t>& bins,
                         const std::multiset<std::int64_t>& times, const TiesSettings& settings) {
    const std::int64_t binSeconds = settings.binWidth / oneSecond;
    const auto toLocalDate = [&](std::int64_t second) {
        return QDateTime::fromSecsSinceEpoch(second, QTimeZone(settings.timeZone.toUtf8())).date();
    };
    std::set<QDate> days;
    for (const std::int64_t time : times) {
        days.insert(toLocalDate(time));
    }
    std::int64_t previousBin = 0;
    for (const std::int64_t bin : bins) {
        values["occasions"] += bin - previousBin > 1 && (bin - previousBin) * binSeconds > 1800 ? 1 : 0;
        days.insert(toLocalDate(std::max(bin * binSeconds, *times.begin())));
        previousBin = bin;
    }
    values["shared_bins"] = static_cast<double>(bins.size());
    values["shared_days"] = static_cast<double>(days.size());
    values["span"] = static_cast<double>(*times.rbegin() - *times.begin());
}

void addSharedCircleFeature(PairValues& pairs) {
    std::map<std::string, std::map<std::string, double>> topContacts;
    for (const auto& [pair, values] : pairs) {
        const auto isAtLeastAsClose = [&, pairValues = &values, person = pair.first](const auto& otherPair) {
            return otherPair.first.first == person &&
                   getWholeFrequency(otherPair.second) >= getWholeFrequency(*pairValues);
        };
        if (std::ranges::count_if(pairs, isAtLeastAsClose) <= 16) {
            topContacts[pair.first][pair.second] = getWholeFrequency(values);
        }
    }
    for (auto& [pair, values] : pairs) {
        std::array<double, 3> sums{};
        for (const auto& [member, count] : topContacts[pair.first]) {
            sums[0] +=
                topContacts[pair.second].contains(member) ? std::sqrt(count * topContacts[pair.second][member]) : 0;
            sums[1] += count;
        }
        for (const auto& member : topContacts[pair.second]) {
            sums[2] += member.second;
        }
        values["common_contacts"] = 0;
        for (const auto& [member, count] : topContacts[pair.first]) {
            const auto degree = std::ranges::count(pairs, member, [](const auto& entry) { return entry.first.first; });
            values["common_contacts"] +=
                topContacts[pair.second].contains(member) ? 1 / static_cast<double>(degree) : 0;
        }
        values["shared_circle"] =
            getWholeFrequency(values) > 1 && sums[0] > 0 ? sums[0] / std::sqrt(sums[1] * sums[2]) : 0;
    }
}

void addRankAndSurpriseFeatures(PairValues& pairs) {
    std::map<std::string, std::vector<double>> counts;
    double total = 0;
    for (auto& [pair, values] : pairs) {
        total += counts[pair.first].emplace_back(getWholeFrequency(values));
    }
    for (auto& [pair, values] : pairs) {
        const double count = getWholeFrequency(values);
        double mean = 1 / total;
        values["mutual_rank"] = 1;
        for (const std::vector<double>& personCounts : {counts[pair.first], counts[pair.second]}) {
            const auto greaterCount = std::ranges::count_if(personCounts, [&](double other) { return other > count; });
            values["rank_for_other"] = static_cast<double>(greaterCount) +
                                       (static_cast<double>(std::ranges::count(personCounts, count)) + 1) / 2;
            values["mutual_rank"] /= std::sqrt(values["rank_for_other"]);
            mean *= std::accumulate(personCounts.begin(), personCounts.end(), 0.0);
        }
        values["contacts"] = static_cast<double>(counts[pair.first].size());
        values["other_contacts"] = static_cast<double>(counts[pair.second].size());
        long double tail = 0;
        long double term = std::exp(static_cast<long double>(-mean));
        for (int k = 1; k < 1500; ++k) {
            term = term * mean / k;
            tail += k >= count ? term : 0;
        }
        values["surprise"] = static_cast<double>(-std::log(tail));
    }
}

void addEventAmounts(std::map<QString, double>& values, const ReferenceEvent& event, const std::string& person,
                     const std::string& other) {
    const ReferenceRow& personRow = event.members.at(person);
    const int sameTeamIndicator = personRow.team == event.members.at(other).team ? 1 : 0;
    values["pair_frequency"] += event.weight;
    values["group_weighted"] +=
        event.weight / (static_cast<double>(std::max(event.members.size(), event.presentCount)) - 1);
    values["same_team_share"] += sameTeamIndicator;
    values["assists"] += sameTeamIndicator * personRow.counts[0];
    values["indirect_assists"] += sameTeamIndicator * personRow.counts[1];
    values["betrayals"] += (1 - sameTeamIndicator) * personRow.counts[2];
    values["sent"] += event.sender == person ? event.weight : 0;
    values["received"] += event.sender == other ? event.weight : 0;
    values["total_duration"] += static_cast<double>(event.duration);
    values["missed_calls"] += event.isMissed ? 1 : 0;
}

void addDirectedTotals(PairValues& pairs) {
    std::map<std::pair<std::string, QString>, double> totals;
    for (const QString key : {"sent", "received"}) {
        for (const auto& [pair, values] : pairs) {
            totals[{pair.first, key}] += values.at(key);
        }
        for (auto& [pair, values] : pairs) {
            values["total_" + key] = totals[{pair.first, key}];
            values["other_total_" + key] = totals[{pair.second, key}];
        }
    }
}

void addPlaceFeatures(PairValues& pairs, std::map<std::string, std::multiset<std::string>> placesByPerson) {
    std::map<std::string, std::set<std::string>> visitorsByPlace;
    std::set<std::string> visitors;
    for (auto& [person, places] : placesByPerson) {
        places.erase("");
        for (const std::string& place : places) {
            visitorsByPlace[place].insert(person);
            visitors.insert(person);
        }
    }
    for (auto& [pair, values] : pairs) {
        std::array<double, 3> products{};
        values["shared_places"] = values["rare_places"] = 0;
        for (const auto& [place, placeVisitors] : visitorsByPlace) {
            const auto visitorCount = static_cast<double>(placeVisitors.size());
            const auto computeTfIdf = [&](const std::string& person) {
                return std::log(1.0 + static_cast<double>(placesByPerson[person].count(place))) *
                       std::log(static_cast<double>(visitors.size()) / visitorCount);
            };
            const double isShared = placeVisitors.contains(pair.first) && placeVisitors.contains(pair.second) ? 1 : 0;
            values["shared_places"] += isShared;
            values["rare_places"] += isShared / visitorCount;
            products = {products[0] + computeTfIdf(pair.first) * computeTfIdf(pair.second),
                        products[1] + std::pow(computeTfIdf(pair.first), 2),
                        products[2] + std::pow(computeTfIdf(pair.second), 2)};
        }
        values["place_similarity"] = products[0] == 0 ? 0 : products[0] / std::sqrt(products[1] * products[2]);
    }
}

void removeUnavailableFeatures(PairValues& pairs, std::span<const ReferenceLayer> layers,
                               std::span<const ReferenceEvent> events, bool hasManyPlaces) {
    const bool hasMissedCalls = std::ranges::contains(events, true, &ReferenceEvent::isMissed);
    const std::vector<std::pair<bool, QStringList>> requirements{
        {std::ranges::contains(layers, LogShape::Groups, &ReferenceLayer::shape),
         {"same_team_share", "assists", "indirect_assists", "betrayals"}},
        {std::ranges::any_of(layers, [](const ReferenceLayer& layer) { return layer.shape != LogShape::Positions; }),
         {"place_entropy", "schedule_place_entropy"}},
        {std::ranges::contains(layers, true, &ReferenceLayer::isDirected),
         {"sent", "received", "reciprocity", "total_sent", "total_received", "other_total_sent",
          "other_total_received"}},
        {hasManyPlaces && layers.size() > static_cast<std::size_t>(
                                              std::ranges::count(layers, LogShape::Positions, &ReferenceLayer::shape)),
         {"shared_places", "rare_places", "place_similarity"}},
        {hasMissedCalls || std::ranges::any_of(events, [](const ReferenceEvent& event) { return event.duration > 0; }),
         {"total_duration", "mean_duration"}},
        {hasMissedCalls, {"missed_calls"}}};
    for (auto& [pair, values] : pairs) {
        for (const auto& [isMet, keys] : requirements) {
            std::erase_if(values, [&](const auto& value) { return !isMet && keys.contains(value.first); });
        }
    }
}

} // namespace

namespace {

/// Regions 0, 1 and 2 lie on the date line, at the North Pole and at neither.
void setRandomPosition(ReferenceRow& row, std::size_t region, Random& random) {
    const double longitude = std::array{179.9995, 0.0, 8.9}[region] +
                             static_cast<double>(random.nextIntegerBelow(1000)) * (region == 1 ? 0.17 : 1e-6);
    row.latitude = std::array{-16.5, 89.9992, 47.8}[region] + static_cast<double>(random.nextIntegerBelow(700)) * 1e-6;
    row.longitude = longitude > 180 ? longitude - 360 : longitude;
    row.place = {};
}

} // namespace

std::vector<ReferenceRow> generateRandomLog(LogShape shape, Random& random) {
    const auto drawInteger = [&](std::size_t bound) {
        return static_cast<std::int64_t>(random.nextIntegerBelow(bound));
    };
    const auto drawName = [&](const char* prefix, std::size_t count) {
        return prefix + std::to_string(random.nextIntegerBelow(count));
    };
    const std::size_t personCount = 3 + random.nextIntegerBelow(24);
    std::vector<ReferenceRow> rows;
    for (std::size_t burst = 20 + random.nextIntegerBelow(60); burst > 0; --burst) {
        // Times span a daylight saving transition and are whole minutes, so they collide and hit bin boundaries.
        const std::int64_t start = 1'300'000'200 + 86'400 * drawInteger(24) + 600 * drawInteger(30);
        const std::string event =
            random.nextBernoulli(0.5) ? drawName("m", 40) : drawName("id", 30) + "-with-a-common-ending";
        for (std::size_t row = 1 + random.nextIntegerBelow(7); row > 0; --row) {
            rows.push_back({event,
                            start + (random.nextBernoulli(0.6) ? 0 : 60 * drawInteger(12)),
                            shape == LogShape::Contacts && random.nextBernoulli(0.4) ? 300 * drawInteger(9) - 300 : 0,
                            drawName("person", personCount),
                            shape == LogShape::Contacts ? drawName("person", personCount) : "",
                            drawName("team", 3),
                            drawName("place", 3),
                            {static_cast<int>(drawInteger(12)), static_cast<int>(drawInteger(3)),
                             static_cast<int>(drawInteger(2))}});
            ReferenceRow& added = rows.back();
            if (shape != LogShape::Groups) {
                added.team = {};
                added.counts = {};
            }
            if (shape == LogShape::CheckIns && random.nextBernoulli(0.3)) {
                added.duration = 240 * drawInteger(12);
            }
            if (shape == LogShape::Positions) {
                setRandomPosition(added, burst % 3, random);
                // One person has one position at a time.
                if (std::ranges::count(rows, std::pair(added.time, added.person), [](const ReferenceRow& known) {
                        return std::pair(known.time, known.person);
                    }) > 1) {
                    rows.pop_back();
                }
            }
        }
    }
    if (random.nextBernoulli(0.5)) {
        random.shuffle(rows);
    }
    return rows;
}

std::string formatLogAsCsv(LogShape shape, std::span<const ReferenceRow> rows) {
    std::ostringstream csv;
    csv << std::setprecision(12) << "time,person,place"
        << std::array{",event,team,assists,indirect_assists,betrayals\n", ",other,duration,weight\n", ",duration\n",
                      ",latitude,longitude\n"}[toIndex(shape)];
    for (const ReferenceRow& row : rows) {
        csv << row.time << ',' << row.person << ',' << row.place;
        if (shape == LogShape::Groups) {
            csv << ',' << row.event << ',' << row.team << ',' << row.counts[0] << ',' << row.counts[1] << ','
                << row.counts[2];
        } else if (shape == LogShape::Contacts) {
            csv << ',' << row.other << ',' << row.duration << ',' << row.weight;
        } else if (shape == LogShape::CheckIns) {
            csv << ',' << row.duration;
        } else {
            csv << ',' << row.latitude << ',' << row.longitude;
        }
        csv << '\n';
    }
    return csv.str();
}

PairValues computeReferenceFeatures(std::span<const ReferenceLayer> layers, const TiesSettings& settings,
                                    bool hasManyPlaces) {
    const std::int64_t binSeconds = settings.binWidth / oneSecond;
    std::vector<ReferenceEvent> events;
    for (const ReferenceLayer& layer : layers) {
        events.append_range(buildReferenceEvents(layer, binSeconds));
    }
    std::map<QString, std::map<std::string, std::multiset<std::string>>> entropySamples;
    std::map<std::string, double> eventWeights;
    std::map<std::pair<std::string, std::string>, std::set<std::int64_t>> bins;
    std::map<std::pair<std::string, std::string>, std::multiset<std::int64_t>> times;
    PairValues pairs;
    for (const ReferenceEvent& event : events) {
        const std::string day = std::to_string(
            QDateTime::fromSecsSinceEpoch(event.start, QTimeZone(settings.timeZone.toUtf8())).date().dayOfWeek());
        for (const auto& [personName, personRow] : event.members) {
            if (event.presentCount == 0) {
                entropySamples["schedule_entropy"][personName].insert(day);
                entropySamples["place_entropy"][personName].insert(personRow.place);
                entropySamples["schedule_place_entropy"][personName].insert(day + personRow.place);
                eventWeights[personName] += event.weight;
            }
            for (const auto& [otherName, otherRow] : event.members) {
                addEventAmounts(pairs[{personName, otherName}], event, personName, otherName);
                times[{personName, otherName}].insert(event.start);
                for (std::int64_t second = 0; second < std::max<std::int64_t>(event.duration, 1); second += 60) {
                    bins[{personName, otherName}].insert((event.start + second) / binSeconds);
                }
            }
        }
    }
    std::erase_if(pairs, [](const auto& pair) { return pair.first.first == pair.first.second; });
    for (auto& [pair, values] : pairs) {
        const double frequency = values["pair_frequency"];
        values["autocorrelation"] = countBinPairsWithinLag(bins[pair], settings);
        values["normalized_frequency"] = std::min(1.0, frequency / eventWeights[pair.first]);
        addTemporalFeatures(values, bins[pair], times[pair], settings);
        values["mean_duration"] = values["total_duration"] / static_cast<double>(times[pair].size());
        values["other_events"] = eventWeights[pair.second];
        values["same_team_share"] /= static_cast<double>(times[pair].size());
        values["association_index"] =
            frequency / std::max(frequency, eventWeights[pair.first] + eventWeights[pair.second] - frequency);
        values["reciprocity"] =
            std::min(values["sent"], values["received"]) / std::max({values["sent"], values["received"], 1e-9});
        for (auto& [name, cells] : entropySamples) {
            values[name] = computeReferenceEntropy(cells[pair.first]) + computeReferenceEntropy(cells[pair.second]);
        }
    }
    addRankAndSurpriseFeatures(pairs);
    addSharedCircleFeature(pairs);
    addDirectedTotals(pairs);
    addPlaceFeatures(pairs, entropySamples["place_entropy"]);
    removeUnavailableFeatures(pairs, layers, events, hasManyPlaces);
    return pairs;
}

PairValues computeReferenceFeatures(LogShape shape, std::vector<ReferenceRow> rows, const TiesSettings& settings) {
    return computeReferenceFeatures(std::array{ReferenceLayer{shape, std::move(rows)}}, settings);
}

} // namespace tiescope
