#pragma once

#include "core/base/random.h"
#include "core/learn/model_kinds.h"
#include "core/stats/bayes_factor.h"

#include <functional>
#include <vector>

namespace tiescope {

/// The evaluation protocol: nested cross-validation, or the procedure of the published paper.
enum class Protocol : std::uint8_t { Nested, Published };

/// Selects the feature sets, models and tasks to evaluate.
struct DyadOptions {
    Protocol protocol = Protocol::Nested;
    /// Feature set keys. If empty, all sets that have data; the published protocol then excludes the partner's set.
    QStringList sets;
    std::vector<ModelKind> models{ModelKind::Forest, ModelKind::Svm};
    std::vector<Task> tasks{Task::Regress, Task::Classify};
    /// Cross-validation repeats. The default is 10, and lower for a large study.
    std::optional<std::size_t> repeatCount;
    std::uint64_t seed = defaultSeed;
    QString cacheProjectPath; ///< Path of the project in which results are cached and looked up.

    /// Returns each pair of one of `models` and one of `tasks` that the model supports.
    [[nodiscard]] std::vector<std::pair<ModelKind, Task>> listModelTaskPairs() const {
        std::vector<std::pair<ModelKind, Task>> pairs;
        for (const Task task : tasks) {
            for (const ModelKind model : models) {
                if (supportsTask(model, task)) {
                    pairs.emplace_back(model, task);
                }
            }
        }
        return pairs;
    }

    bool operator==(const DyadOptions&) const = default;
};

/// The evaluation of one model on one task and feature set.
struct DyadResult {
    QString set;
    ModelKind model{};
    Task task{};
    std::vector<std::uint32_t> rows;  ///< The rows with values for `set`, as indices among the rated rows.
    std::vector<double> scores;       ///< One per repeat. Empty if there are too few `rows` to evaluate.
    std::vector<double> predictions;  ///< For each of `rows`, the mean of its held-out predictions.
    std::optional<double> tStatistic; ///< The t statistic of the gain over the baseline.
    /// The sample size of `tStatistic`: independent dyads, or repeats in the published protocol.
    std::size_t observationCount = 0;

    void serializeFields(auto& archive) {
        archive(set, model, task, rows, scores, predictions, tStatistic, observationCount);
    }
};

/// An input of the set "best", as selected on all rows.
struct SelectedFeature {
    QString name;
    std::optional<double> tau;
    /// In the nested protocol, the fraction of training folds that also selected the feature.
    std::optional<double> foldSelectionRate;

    void serializeFields(auto& archive) { archive(name, tau, foldSelectionRate); }
};

/// The results of all evaluated combinations of set, model and task.
struct DyadResults {
    std::vector<DyadResult> results;
    std::vector<SelectedFeature> selectedFeatures;

    void serializeFields(auto& archive) { archive(results, selectedFeatures); }
};

/// Called on a worker thread with all results so far, whenever results have been added.
using DyadResultsCallback = std::function<void(const DyadResults&)>;

} // namespace tiescope
