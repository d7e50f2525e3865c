#include "core/ties/analyses/pair_list.h"
#include "tests/support/reference_features.h"

#include <format>
#include <ranges>

namespace tiescope {

namespace {

std::vector<ReferenceLayer> generateRandomLayers(Random& random) {
    std::vector<ReferenceLayer> layers{{.shape = LogShape::Groups},
                                       {.shape = LogShape::Contacts},
                                       {.shape = LogShape::Contacts, .isDirected = true},
                                       {.shape = LogShape::CheckIns},
                                       {.shape = LogShape::Positions, .radius = 50}};
    random.shuffle(layers);
    layers.resize(2 + random.nextIntegerBelow(4));
    for (ReferenceLayer& layer : layers) {
        layer.rows = generateRandomLog(layer.shape, random);
        const bool hasWeights = layer.shape == LogShape::Contacts && random.nextBernoulli(0.5);
        for (ReferenceRow& row : layer.rows) {
            row.place +=
                !row.place.empty() && random.nextBernoulli(0.5) ? std::to_string(random.nextIntegerBelow(30)) : "";
            row.fileIndex = static_cast<int>(random.nextIntegerBelow(2));
            row.weight = hasWeights ? 0.25 * static_cast<double>(1 + random.nextIntegerBelow(12)) : 1;
        }
    }
    return layers;
}

PairValues computeNamedFeatures(const TemporaryProject& fixture, const QStringList& keys, const RunContext& context) {
    exportPairs(fixture.loadTiesData(), {.features = keys}, fixture.filePath("pairs.csv"), context);
    return readPairCsv(fixture.filePath("pairs.csv"));
}

/// Returns the features over all `layers`, and as layerN:FEATURE over each.
PairValues computeReferenceOverLayers(std::span<const ReferenceLayer> layers, const TiesSettings& settings) {
    PairValues expected = computeReferenceFeatures(layers, settings, true);
    for (std::size_t index = 0; index < layers.size(); ++index) {
        const PairValues layerPairs = computeReferenceFeatures(layers.subspan(index, 1), settings, true);
        REQUIRE(!layerPairs.empty());
        for (auto& [pair, values] : expected) {
            for (const QString& key : layerPairs.begin()->second | std::views::keys) {
                values[QString("layer%1:").arg(index) + key] =
                    layerPairs.contains(pair) ? layerPairs.at(pair).at(key) : 0;
            }
        }
    }
    return expected;
}

} // namespace

TEST_CASE("Features of random mixed layers match brute force under any memory limit and thread count") {
    const std::uint64_t seed = GENERATE(range(0U, 8U));
    CAPTURE(seed);
    Random random(seed);
    const std::vector<ReferenceLayer> layers = generateRandomLayers(random);
    RunContext context = makeContextWithThreads(1 + seed % 4);
    RunContext importContext = context;
    importContext.memoryBudget = seed % 2 == 0 ? 19'000 : context.memoryBudget;
    const TemporaryProject fixture;
    for (const int fileIndex : {0, 1}) {
        for (int layerIndex = 0; const ReferenceLayer& layer : layers) {
            std::vector<ReferenceRow> rows = layer.rows;
            std::erase_if(rows, [&](const ReferenceRow& row) { return row.fileIndex != fileIndex; });
            const LogFileOptions options{.read = {.blockBytes = 200},
                                         .layer = QString("layer%1").arg(layerIndex++),
                                         .isDirected = layer.isDirected,
                                         .radius = layer.radius > 0 ? std::optional(layer.radius) : std::nullopt};
            fixture.importLogText(formatLogAsCsv(layer.shape, rows), {.file = options}, importContext);
        }
    }
    // This is too little for the index of the whole log.
    context.memoryBudget = seed % 3 == 0 ? 20'000 : context.memoryBudget;
    const QStringList keys = collectFeatureKeys(fixture.loadTiesData().getNamedFeatures({}));
    requireSamePairs(computeNamedFeatures(fixture, keys, context), computeReferenceOverLayers(layers, {}));

    const TiesSettings settings{std::array{2 * oneMinute, 5 * oneMinute, oneHour}[seed % 3], oneDay,
                                "Australia/Sydney"};
    changeSettings(fixture.projectPath(), settings, importContext);
    requireSamePairs(computeNamedFeatures(fixture, keys, context), computeReferenceOverLayers(layers, settings));
}

TEST_CASE("Check-ins and stays meet by the time between them alone") {
    const std::int64_t shift = GENERATE(range(0, 600, 37));
    std::string log = "person,place,start,end\n";
    for (const auto& [person, start, end] : std::vector<std::tuple<char, int, int>>{{'a', 0, 0},
                                                                                    {'b', 2, 2},
                                                                                    {'c', 602, 602},
                                                                                    {'d', 43'200, 54'000},
                                                                                    {'e', 46'800, 50'400},
                                                                                    {'f', 54'000, 54'060}}) {
        log += std::format("{},hall,{},{}\n", person, 1'700'000'000 + shift + start, 1'700'000'000 + shift + end);
    }
    const TemporaryProject fixture;
    fixture.importLogText(log);
    const std::map<QString, double> instant{{"pair_frequency", 1}, {"total_duration", 0}};
    const std::map<QString, double> stay{{"pair_frequency", 1}, {"total_duration", 3600}};
    CHECK(computeNamedFeatures(fixture, {"pair_frequency", "total_duration"}, {}) ==
          PairValues{{{"a", "b"}, instant}, {{"b", "a"}, instant}, {{"d", "e"}, stay}, {{"e", "d"}, stay}});
}

} // namespace tiescope
