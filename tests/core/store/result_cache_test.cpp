#include "core/runtime/parallel.h"
#include "core/store/result_cache.h"
#include "tests/support/fixtures.h"

#include <atomic>

namespace tiescope {

namespace {

struct SampleItem {
    QString name;
    std::optional<double> value;
    void serializeFields(auto& archive) { archive(name, value); }
    bool operator==(const SampleItem&) const = default;
};

struct SampleResult {
    std::vector<std::uint8_t> bytes;
    std::vector<SampleItem> items;
    void serializeFields(auto& archive) { archive(bytes, items); }
    bool operator==(const SampleResult&) const = default;
};

} // namespace

TEST_CASE("The cache evicts the least recently used results, except those that are held") {
    ResultCache cache;
    const RunContext context{.memoryBudget = std::uint64_t{8} * 250};
    int computationCount = 0;
    const auto getResult = [&](const QString& name) {
        return cache.getOrCompute({.name = name}, context, [&] {
            ++computationCount;
            return SampleResult{.bytes = std::vector<std::uint8_t>(100)};
        });
    };
    const auto heldResult = getResult("held");
    for (const char* name : {"a", "b", "a", "c"}) {
        getResult(name);
    }
    CHECK(computationCount == 4);
    CHECK(cache.findCached<SampleResult>({.name = "a"}) != nullptr);
    CHECK(cache.findCached<SampleResult>({.name = "b"}) == nullptr);
    CHECK(cache.findCached<SampleResult>({.name = "a", .version = 2}) == nullptr);
    CHECK(getResult("held") == heldResult);
}

TEST_CASE("Concurrent callers share one computation, and a failed one is tried again") {
    ResultCache cache;
    CHECK_THROWS_AS(cache.getOrCompute({.name = "a"}, {}, []() -> SampleResult { throw Cancelled(); }), Cancelled);
    std::atomic<int> computationCount = 0;
    const RunContext context = makeContextWithThreads(4);
    parallelFor(context, 64, [&](std::size_t /*task*/, std::size_t /*worker*/) {
        cache.getOrCompute({.name = "a"}, context, [&] {
            ++computationCount;
            return SampleResult();
        });
    });
    CHECK(computationCount == 1);
}

TEST_CASE("A stored result is loaded only under its own key") {
    const TemporaryProject scratch;
    createProject(scratch.projectPath());
    const ResultStorage storage{.projectPath = scratch.projectPath()};
    SampleResult expected{.bytes = {1, 2}, .items = {{.name = "李", .value = 0.5}, {.name = "", .value = {}}}};
    storage.saveResult({.name = "a", .inputHash = "x"}, expected, {});
    const auto loadSample = [&](const CacheKey& key) {
        return storage.loadResult(key, SampleResult(), [](const SampleResult& /*result*/) { return true; }, {});
    };
    CHECK(loadSample({.name = "a", .inputHash = "x"}) == expected);
    CHECK(!loadSample({.name = "a", .inputHash = "y"}));
    CHECK(!loadSample({.name = "a", .inputHash = "x", .version = 2}));
}

TEST_CASE("A new snapshot shares the results whose inputs are unchanged") {
    const TemporaryProject scratch;
    scratch.importLogText("time,person,other\n1301061600,a,b\n1301061700,a,c\n");
    scratch.importLabelText("person,other\na,b\n");
    const TiesData before = scratch.loadTiesData();
    const PairEngine* engine = &before.getPairEngine({});
    REQUIRE(before.getLabelledPairs({}).groupedLabels.countPositives() == 1);

    editLabel(scratch.projectPath(), "a", "c", Label::Friend, {});
    const TiesData edited(scratch.projectPath(), {}, &before);
    CHECK(&edited.getPairEngine({}) == engine);
    CHECK(edited.getLabelledPairs({}).groupedLabels.countPositives() == 2);

    changeSettings(scratch.projectPath(), {.binWidth = oneHour}, {});
    CHECK(TiesData(scratch.projectPath(), {}, &edited).getPairEngine({}).settings().binWidth == oneHour);
}

} // namespace tiescope
