#include "core/dyads/modeling/cached_results.h"

#include "core/base/text.h"
#include "core/store/result_cache.h"

namespace tiescope {

namespace {

CacheKey makeDyadResultsKey(const Study& study, const DyadOptions& options) {
    QStringList inputs{getApplicationVersion(), study.fingerprint, QString::number(options.seed),
                       QString::number(options.repeatCount.value_or(0)), options.sets.join(',')};
    for (const auto& [model, task] : options.listModelTaskPairs()) {
        inputs << getModelKeys()[static_cast<qsizetype>(model)] + '/' + getTaskKeys()[static_cast<qsizetype>(task)];
    }
    return {.name = options.protocol == Protocol::Published ? "dyads-published" : "dyads-nested",
            .inputHash = inputs.join(' '),
            .version = 3};
}

} // namespace

std::optional<DyadResults> loadCachedDyadResults(const Study& study, const DyadOptions& options,
                                                 std::size_t ratedRowCount, const RunContext& context) {
    const auto isValidResult = [&](const DyadResult& result) {
        return options.sets.contains(result.set) &&
               std::ranges::contains(options.listModelTaskPairs(), std::pair(result.model, result.task)) &&
               !result.rows.empty() && std::ranges::max(result.rows) < ratedRowCount &&
               result.predictions.size() == (result.scores.empty() ? 0 : result.rows.size()) &&
               std::ranges::all_of(
                   result.predictions, [](double prediction) { return qIsFinite(prediction); }) &&
               (!result.tStatistic ||
                (result.observationCount > 1 && result.observationCount <= std::max<std::size_t>(ratedRowCount, 100)));
    };
    const auto areAllValid = [&](const DyadResults& stored) {
        return !stored.results.empty() && std::ranges::all_of(stored.results, isValidResult);
    };
    return ResultStorage{.projectPath = options.cacheProjectPath}.loadResult(makeDyadResultsKey(study, options),
                                                                             DyadResults(), areAllValid, context);
}

void cacheDyadResults(DyadResults dyadResults, const Study& study, const DyadOptions& options,
                      const RunContext& context) {
    ResultStorage{.projectPath = options.cacheProjectPath}.saveResult(makeDyadResultsKey(study, options), dyadResults,
                                                                      context);
}

} // namespace tiescope
