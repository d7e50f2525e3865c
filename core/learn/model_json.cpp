#include "core/learn/model_json.h"

#include <QJsonArray>

namespace tiescope {

namespace {

void requireValidModel(bool isValid) {
    if (!isValid) {
        throw CorruptModelError();
    }
}

QJsonArray vectorToJson(const Eigen::VectorXd& values) {
    QJsonArray list;
    for (const double value : toSpan(values)) {
        list << value;
    }
    return list;
}

double parseJsonNumber(const QJsonValue& value) {
    requireValidModel(value.isDouble());
    return value.toDouble();
}

Eigen::VectorXd parseJsonVector(const QJsonValue& value, Eigen::Index expectedSize) {
    const QJsonArray list = value.toArray();
    requireValidModel(list.size() == expectedSize);
    return Eigen::VectorXd::NullaryExpr(expectedSize, [&](Eigen::Index index) { return parseJsonNumber(list[index]); });
}

std::uint32_t parseJsonIndex(const QJsonValue& value, qsizetype minIndex, qsizetype endIndex) {
    const qint64 index = value.toInteger(-1);
    requireValidModel(index >= minIndex && index < endIndex);
    return static_cast<std::uint32_t>(index);
}

QJsonObject serializeModel(const LinearModel& model) {
    QJsonObject json{{"type", "linear"},
                     {"slopes", vectorToJson(model.slopes)},
                     {"intercept", model.intercept},
                     {"logistic", model.isLogistic}};
    if (!model.quadraticWeights.isZero(0)) {
        json["curvatures"] = vectorToJson(model.quadraticWeights);
    }
    return json;
}

LinearModel parseLinearModel(const QJsonObject& json, Eigen::Index columnCount) {
    return {parseJsonVector(json["slopes"], columnCount),
            json.contains("curvatures") ? parseJsonVector(json["curvatures"], columnCount)
                                        : Eigen::VectorXd::Zero(columnCount).eval(),
            parseJsonNumber(json["intercept"]), json["logistic"].toBool()};
}

QJsonObject serializeModel(const KernelModel& model) {
    return {{"type", "kernel"},
            {"support_vectors", vectorToJson(model.supportVectors.reshaped())},
            {"weights", vectorToJson(model.weights)},
            {"gamma", model.gamma},
            {"bias", model.bias},
            {"logistic", model.isLogistic}};
}

KernelModel parseKernelModel(const QJsonObject& json, Eigen::Index columnCount) {
    const Eigen::Index supportVectorCount = json["weights"].toArray().size();
    return {parseJsonVector(json["support_vectors"], supportVectorCount * columnCount)
                .reshaped(supportVectorCount, columnCount),
            parseJsonVector(json["weights"], supportVectorCount), parseJsonNumber(json["gamma"]),
            parseJsonNumber(json["bias"]), json["logistic"].toBool()};
}

/// A leaf is stored as its value, and a split as [feature, threshold, left child].
QJsonObject serializeModel(const ForestModel& model) {
    QJsonArray trees;
    for (const Tree& tree : model.trees) {
        QJsonArray nodes;
        for (const Tree::Node& node : tree.nodes) {
            nodes << (node.isLeaf() ? QJsonValue(node.mean)
                                    : QJsonArray{qint64{node.feature}, node.threshold, qint64{node.left}});
        }
        trees << QJsonValue(nodes);
    }
    return {{"type", "forest"}, {"trees", trees}};
}

ForestModel parseForestModel(const QJsonObject& json, Eigen::Index columnCount) {
    ForestModel model;
    for (const auto& element : json["trees"].toArray()) {
        const QJsonArray nodes = element.toArray();
        requireValidModel(!nodes.isEmpty());
        Tree& tree = model.trees.emplace_back();
        for (qsizetype index = 0; index < nodes.size(); ++index) {
            const QJsonValue node = nodes[index];
            tree.nodes.push_back(node.isArray() ? Tree::Node{parseJsonIndex(node[0], 0, columnCount),
                                                             parseJsonIndex(node[2], index + 1, nodes.size() - 1),
                                                             parseJsonNumber(node[1])}
                                                : Tree::Node{.mean = parseJsonNumber(node)});
        }
    }
    requireValidModel(!model.trees.empty());
    return model;
}

} // namespace

QJsonObject toJson(const Model& model) {
    return std::visit([](const auto& fitted) { return serializeModel(fitted); }, model);
}

Model modelFromJson(const QJsonObject& json, Eigen::Index columnCount) {
    if (json["type"] == "forest") {
        return parseForestModel(json, columnCount);
    }
    return json["type"] == "kernel" ? Model(parseKernelModel(json, columnCount))
                                    : Model(parseLinearModel(json, columnCount));
}

QJsonObject toJson(const Imputer& imputer) {
    QJsonArray steps;
    for (const Imputer::Step& step : imputer.steps) {
        steps << QJsonObject{{"column", qint64{step.column}}, {"model", serializeModel(step.model)}};
    }
    return {{"centres", vectorToJson(imputer.means)},
            {"spreads", vectorToJson(imputer.standardDeviations)},
            {"steps", steps}};
}

Imputer imputerFromJson(const QJsonObject& json, Eigen::Index columnCount) {
    Imputer imputer{parseJsonVector(json["centres"], columnCount), parseJsonVector(json["spreads"], columnCount)};
    for (const auto& element : json["steps"].toArray()) {
        const QJsonObject step = element.toObject();
        imputer.steps.push_back(
            {parseJsonIndex(step["column"], 0, columnCount), parseLinearModel(step["model"].toObject(), columnCount)});
    }
    return imputer;
}

} // namespace tiescope
