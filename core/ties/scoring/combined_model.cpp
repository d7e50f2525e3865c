#include "core/ties/scoring/combined_model.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/io/model_file.h"
#include "core/ties/features/features.h"

#include <QJsonArray>

#include <numeric>
#include <utility>

namespace tiescope {

namespace {

constexpr ModelFormat tieModelFormat{"tiescope-tie-model", 1};
constexpr std::size_t scoringTileSize = 256;

QString getTransformKey(FeatureTransform transform) {
    return transform == FeatureTransform::Log ? "log" : "log1p";
}

void applyShiftedLog(std::span<double> values, float shift) {
    // Always uses whole SIMD vectors, so that a value's logarithm does not depend on its index.
    constexpr Eigen::Index vectorWidth = 8;
    Eigen::Array<float, scoringTileSize + vectorWidth, 1> tile;
    for (std::size_t first = 0; first < values.size(); first += scoringTileSize) {
        const std::span slice = values.subspan(first, std::min(scoringTileSize, values.size() - first));
        std::ranges::transform(slice, tile.data(), [shift](double value) { return static_cast<float>(value) + shift; });
        tile.segment<vectorWidth>(std::ssize(slice)).setOnes();
        for (Eigen::Index offset = 0; offset < std::ssize(slice); offset += vectorWidth) {
            tile.segment<vectorWidth>(offset) = tile.segment<vectorWidth>(offset).log();
        }
        std::copy_n(tile.data(), slice.size(), slice.begin());
    }
}

void computeProbabilities(const CombinedModel& model, const PairBatch& pairs, double* values) {
    const Eigen::VectorXd& weights = model.getWeights(pairs.person);
    std::array<double, scoringTileSize> terms{};
    std::array<double, scoringTileSize> sumsWithoutAnswers{};
    const auto addTerms = [&](std::span<double> sums, double weight) {
        std::ranges::transform(sums, terms, sums.begin(),
                               [weight](double sum, double term) { return sum + weight * term; });
    };
    const bool hasSecondWeights = !model.isNameable.empty();
    for (std::size_t first = 0; first < pairs.size(); first += scoringTileSize) {
        const PairBatch slice = pairs.slice(first, scoringTileSize);
        const std::span sums(values + first, slice.size());
        const std::span secondSums = std::span(sumsWithoutAnswers).first(hasSecondWeights ? slice.size() : 0);
        std::ranges::fill(sums, weights[0]);
        std::ranges::fill(secondSums, hasSecondWeights ? model.weightsWithoutAnswers[0] : 0);
        for (Eigen::Index inputIndex = 1; const FeatureRef& input : model.inputs) {
            input->compute(slice, terms.data());
            const std::span inputValues = std::span(terms).first(slice.size());
            if (model.lengthFactor != 1 && input->scale == Scale::LogFromZero) {
                std::ranges::transform(inputValues, terms.begin(),
                                       std::bind_front(std::multiplies(), model.lengthFactor));
            }
            applyLogTransform(*input, inputValues);
            addTerms(secondSums, hasSecondWeights ? model.weightsWithoutAnswers[inputIndex] : 0);
            addTerms(sums, weights[inputIndex++]);
        }
        for (std::size_t index = 0; index < slice.size(); ++index) {
            sums[index] = logOddsToProbability(
                model.isBeyondSurvey({pairs.person, slice.others[index]}) ? secondSums[index] : sums[index]);
        }
    }
}

Feature describeModelScore(const QString& key) {
    if (key == savedModelScoreKey) {
        return {.title = Text::tr("Saved model"),
                .help = Text::tr("The probability of friendship, from a model that was trained on another log."),
                .style = fromIndex<SeriesStyle>(49)};
    }
    if (key == pretrainedScoreKey) {
        return {.title = Text::tr("Pretrained"),
                .help = Text::tr(
                    "The probability of a tie, from a model that was trained on public studies. It needs no labels."),
                .style = fromIndex<SeriesStyle>(68)};
    }
    if (key == logOnlyScoreKey) {
        return {.title = Text::tr("Combined, log only"),
                .help = Text::tr("The combined model without attributes and without other people's answers: what the "
                                 "log alone reveals."),
                .style = fromIndex<SeriesStyle>(85)};
    }
    return {.title = Text::tr("Combined"),
            .help = Text::tr("The probability of friendship, from all features and other people's answers together. A "
                             "respondent's pairs are scored by models that were not trained on their labels."),
            .style = fromIndex<SeriesStyle>(77)};
}

} // namespace

const Eigen::VectorXd& CombinedModel::getWeights(PersonId person) const {
    const auto heldOut = heldOutWeights.find(person);
    return heldOut == heldOutWeights.end() ? weights : heldOut->second;
}

void applyLogTransform(const Feature& feature, std::span<double> values) {
    if (feature.transformUnit != 1) {
        std::ranges::transform(values, values.begin(), std::bind_front(std::multiplies(), 1 / feature.transformUnit));
    }
    if (feature.format != Format::Count || feature.transform == FeatureTransform::Log) {
        applyShiftedLog(values, feature.transform == FeatureTransform::Log ? 0 : 1);
        return;
    }
    static const auto smallCountLogarithms = [] {
        std::array<double, 1024> table{};
        std::ranges::iota(table, 0);
        applyShiftedLog(table, 1);
        return table;
    }();
    for (double& value : values) {
        const auto count = static_cast<std::int32_t>(qBound(0.0, value, smallCountLogarithms.size() - 1.0));
        value = count == value ? smallCountLogarithms[static_cast<std::size_t>(count)]
                               : std::log(static_cast<float>(value) + 1);
    }
}

FeatureRef makeCombinedScoreFeature(const std::shared_ptr<const CombinedModel>& model, const QString& key) {
    Fingerprint weightsHash;
    const auto hashWeights = [&](const Eigen::VectorXd& values) {
        weightsHash.addValues<double>({values.data(), static_cast<std::size_t>(values.size())});
    };
    hashWeights(model->weights);
    for (const auto& [person, personWeights] : model->heldOutWeights) {
        weightsHash.addValues<PersonId>({&person, 1});
        hashWeights(personWeights);
    }
    hashWeights(model->weightsWithoutAnswers);
    weightsHash.addValues<double>({&model->lengthFactor, 1});
    Feature score = describeModelScore(key);
    score.key = key;
    score.family = FeatureFamily::Score;
    score.format = Format::Number;
    score.scale = Scale::Log;
    score.isProbability = true;
    score.compute = [model](const PairBatch& pairs, double* values) { computeProbabilities(*model, pairs, values); };
    score.inputHash = hashFeatures(model->inputs) + weightsHash.toHex();
    return std::make_shared<const Feature>(addInputRequirements(std::move(score), model->inputs));
}

QJsonObject toJson(const CombinedModel& model, const TiesSettings& settings) {
    QJsonArray inputs;
    for (Eigen::Index inputIndex = 0; const FeatureRef& input : model.inputs) {
        inputs << QJsonObject{{"feature", input->key},
                              {"transform", getTransformKey(input->transform)},
                              {"weight", model.weights[inputIndex + 1]},
                              {"typical", model.meanLogInputs[inputIndex]}};
        ++inputIndex;
    }
    return {{"bin", formatDuration(settings.binWidth)},
            {"max_lag", settings.formatMaxLag()},
            {"intercept", model.weights[0]},
            {"threshold", model.threshold},
            {"trained_on", model.trainingLogFingerprint},
            {"starts_from_pretrained", model.startsFromPretrained},
            {"events_per_person", model.eventsPerPerson},
            {"inputs", inputs}};
}

void writeCombinedModel(const QJsonObject& model, const QString& path, const QStringList& inputPaths) {
    writeModelFile(model, tieModelFormat, path, inputPaths);
}

QJsonObject readCombinedModel(const QString& path) {
    return readModelFile(path, tieModelFormat, Text::tr("The file is not a Tiescope model of ties, or it is damaged."));
}

CombinedModel parseCombinedModel(const QJsonObject& json, const FeatureList& offeredFeatures,
                                 const TiesSettings& settings) {
    const QJsonArray inputs = json["inputs"].toArray();
    CombinedModel model{.weights = Eigen::VectorXd(inputs.size() + 1),
                        .meanLogInputs = Eigen::VectorXd(inputs.size()),
                        .threshold = json["threshold"].toDouble(-1),
                        .trainingLogFingerprint = json["trained_on"].toString(),
                        .startsFromPretrained = json["starts_from_pretrained"].toBool(),
                        .eventsPerPerson = json["events_per_person"].toDouble()};
    model.weights[0] = json["intercept"].toDouble(qInf());
    QStringList keys;
    for (const QJsonValue input : inputs) {
        model.meanLogInputs[keys.size()] = input["typical"].toDouble(qInf());
        keys << input["feature"].toString();
        model.weights[keys.size()] = input["weight"].toDouble(qInf());
    }
    if (keys.isEmpty() || keys.removeDuplicates() > 0 || model.threshold < 0 || model.threshold > 1 ||
        !(model.weights.norm() + model.meanLogInputs.norm() < 1e12)) {
        throw Error(Text::tr("The model file is damaged."));
    }
    if (json["bin"] != formatDuration(settings.binWidth) || json["max_lag"] != settings.formatMaxLag()) {
        throw Error(
            Message(Text::tr("The model was trained with a bin width of %1 and a maximum lag of %2. Give the project "
                             "those settings."))
                .arg(quoteValue(json["bin"].toString()), quoteValue(json["max_lag"].toString())));
    }
    for (const QString& key : std::as_const(keys)) {
        model.inputs.push_back(findFeature(offeredFeatures, key));
    }
    keys.removeIf([&](const QString& key) { return findFeature(offeredFeatures, key) != nullptr; });
    if (!keys.isEmpty()) {
        throw Error(
            Text::tr(
                "The model needs features that this project has no data for: %1. Import those columns, or train the "
                "model without them.")
                .arg(keys.mid(0, 20).join(", ")));
    }
    // Version 0.1.0 recorded no transform, and used each feature's present one.
    for (qsizetype index = 0; const FeatureRef& input : model.inputs) {
        const QString expectedKey = getTransformKey(input->transform);
        if (inputs[index++]["transform"].toString(expectedKey) != expectedKey) {
            throw Error(
                Text::tr("The model transforms the feature %1 in another way than this version does. Train it again.")
                    .arg(input->key));
        }
    }
    return model;
}

} // namespace tiescope
