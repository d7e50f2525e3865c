// Benchmarks individual algorithms on data that is already in memory, as the compared tools do. Prints JSON.

#include "core/learn/classification_tree.h"
#include "core/learn/learner.h"
#include "core/ties/analyses/evaluation.h"

#include <QElapsedTimer>
#include <QFile>
#include <QJsonDocument>

#include <iostream>

namespace tiescope {
namespace {

double measureSeconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e9;
}

QJsonObject benchmarkTies(const QString& projectPath) {
    const TiesData data(projectPath, {});
    const LabelledPairs& pairs = data.getLabelledPairs({}, {getLogFeatures().front()});
    QJsonObject result{{"max_depth", static_cast<int>(interpretableTreeOptions.maxDepth)},
                       {"min_leaf", static_cast<int>(interpretableTreeOptions.minLeafSize)}};
    Tree tree;
    result["tree_seconds"] = measureSeconds([&] {
        std::vector<RankedColumn> columns;
        std::ranges::transform(pairs.table.columns, std::back_inserter(columns), rankColumn);
        const std::vector<double> target(pairs.groupedLabels.isPositive.begin(), pairs.groupedLabels.isPositive.end());
        Random random(defaultSeed);
        tree = TreeGrower(columns, target)
                   .growTree(std::vector<double>(target.size(), 1), makeIndexSequence(columns.size()),
                             interpretableTreeOptions, random, {});
    });
    result["tree_nodes"] = static_cast<int>(tree.nodes.size());
    result["models_seconds"] = measureSeconds([&] {
        result["predictors"] = toJson(evaluatePredictors(data, {.features = {"paper"}}, {}).report).value("predictors");
    });
    return result;
}

/// Measures the median time to fit a random forest. `path` is a CSV file without a header: the target, then the
/// features. With a 0/1 target, the regression forest acts as a classifier.
QJsonObject benchmarkForest(const QString& path, std::size_t featuresPerSplit, std::size_t repeatCount) {
    QFile file(path);
    file.open(QIODevice::ReadOnly);
    const QList<QByteArray> lines = file.readAll().trimmed().split('\n');
    Eigen::MatrixXd table(lines.size(), lines.front().count(',') + 1);
    for (qsizetype row = 0; row < lines.size(); ++row) {
        std::ranges::transform(lines[row].split(','), table.row(row).begin(),
                               [](const QByteArray& cell) { return cell.toDouble(); });
    }
    const RowList rows = makeIndexSequence(static_cast<std::size_t>(table.rows()));
    const Dataset data{table.rightCols(table.cols() - 1), table.col(0), rows};
    const RunContext context;
    Random random(defaultSeed);
    double sum = 0;
    std::vector<double> seconds(repeatCount);
    std::ranges::generate(seconds, [&] {
        return measureSeconds([&] {
            sum += predict(Learner(ModelKind::Forest, Task::Regress, data, context)
                               .fitModel(rows, {{.featuresPerSplit = featuresPerSplit}}, random),
                           data.x.topRows(4))
                       .sum();
        });
    });
    std::ranges::sort(seconds);
    return {{"seconds", computeQuantile(seconds, 0.5)}, {"sum", sum}};
}

} // namespace
} // namespace tiescope

int main(int argc, char** argv) {
    using namespace tiescope;
    const QStringList arguments(argv + 1, argv + argc);
    if (arguments.size() != (arguments.value(0) == "ties" ? 2 : 4)) {
        std::cerr << "usage: kernels ties PROJECT | forest DATA.csv FEATURES_PER_SPLIT REPEATS\n";
        return 2;
    }
    std::cout << QJsonDocument(arguments[0] == "ties"
                                   ? benchmarkTies(arguments[1])
                                   : benchmarkForest(arguments[1], arguments[2].toUInt(), arguments[3].toUInt()))
                     .toJson()
                     .constData();
    return 0;
}
