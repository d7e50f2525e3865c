#include "core/ties/scoring/pretrained_model.h"

#include "core/base/fingerprint.h"
#include "core/base/text.h"
#include "core/ties/features/null_model.h"
#include "core/ties/labels/pair_queries.h"
#include "core/ties/scoring/log_inputs.h"
#include "core/ties/scoring/significance.h"

#include <QFile>
#include <QJsonDocument>

#include <numeric>
#include <ranges>

namespace tiescope {

namespace {

/// TIESCOPE_PRETRAINED_MODEL names other parameters, such as those that leave one study out.
const QJsonObject& getPretrainedParameters() {
    static const QJsonObject parameters = [] {
        QFile file(qEnvironmentVariable("TIESCOPE_PRETRAINED_MODEL", ":/pretrained-ties.json"));
        const QJsonObject json =
            file.open(QIODevice::ReadOnly) ? QJsonDocument::fromJson(file.readAll()).object() : QJsonObject();
        if (!json["slopes"].isObject()) {
            throw Error({file.fileName()}, Text::tr("The model file is damaged."));
        }
        return json;
    }();
    return parameters;
}

/// The weights and the threshold for one log.
struct AdaptedParameters {
    std::vector<double> weights;
    double threshold = 0.5;

    void serializeFields(auto& archive) { archive(weights, threshold); }
    [[nodiscard]] bool isValid(const PairEngine& engine) const {
        return weights.size() == getPretrainedInputs(engine.summary()).size() + 1 &&
               qIsFinite(threshold + std::reduce(weights.begin(), weights.end()));
    }
};

/// Returns the intercept at which the mean probability of `logOdds` is `rate`.
double solveIntercept(const Eigen::ArrayXd& logOdds, double rate) {
    double low = -100 - logOdds.maxCoeff();
    double high = 100 - logOdds.minCoeff();
    for (int step = 0; step < 32; ++step) {
        const double middle = (low + high) / 2;
        ((logOdds + middle).logistic().mean() < rate ? low : high) = middle;
    }
    return low;
}

AdaptedParameters computeAdaptedParameters(const PairEngine& engine, const FeatureList& inputs,
                                           const std::vector<PersonId>& sampledPeople, const RunContext& context) {
    constexpr double maxTieShare = 0.9;
    constexpr double minTieShare = 1e-9;
    const QJsonObject& parameters = getPretrainedParameters();
    const Eigen::MatrixXd logarithms =
        buildLogInputMatrix(collectPairs(engine, {sampledPeople, inputs}, {}, context), inputs);
    AdaptedParameters adapted{std::vector<double>(inputs.size() + 1)};
    if (logarithms.rows() == 0) {
        return adapted;
    }
    const Eigen::VectorXd inverseDeviations = computeInputMoments(logarithms).inverseDeviations;
    Eigen::Map<Eigen::VectorXd> slopes(adapted.weights.data() + 1, logarithms.cols());
    for (Eigen::Index index = 0; const FeatureRef& input : inputs) {
        slopes[index] = parameters["slopes"][input->key].toDouble() * inverseDeviations[index];
        ++index;
    }
    const RecurrenceSummary recurrence = summarizeRecurrence(engine, context);
    const double tiesPerPerson = parameters["ties_per_person"]["factor"].toDouble() *
                                 std::pow(recurrence.recurringPairCount / recurrence.personCount,
                                          parameters["ties_per_person"]["exponent"].toDouble());
    const double tieShare =
        std::clamp(tiesPerPerson * recurrence.personCount / recurrence.pairCount, minTieShare, maxTieShare);
    const Eigen::ArrayXd logOdds = logarithms * slopes;
    adapted.weights.front() = solveIntercept(logOdds, tieShare);
    // In a log with hardly any ties, the best expected F1 is near 0, and comes from keeping many strangers.
    constexpr double minThreshold = 0.1;
    adapted.threshold = std::max(minThreshold, findExpectedF1Threshold((logOdds + adapted.weights.front()).logistic()));
    return adapted;
}

} // namespace

FeatureList getPretrainedInputs(const LogSummary& log) {
    FeatureList inputs = getAvailableFeatures(log);
    std::erase_if(inputs, [](const FeatureRef& feature) {
        return !getPretrainedParameters()["slopes"][feature->key].isDouble();
    });
    return inputs;
}

FeatureList listPretrainedRequirements(const LogSummary& log) {
    FeatureList features = getPretrainedInputs(log);
    features.push_back(getSignificanceScore());
    return features;
}

RecurrenceSummary summarizeRecurrence(const PairEngine& engine, const RunContext& context) {
    const NullModel& nullModel = getNullModel(engine, context);
    const OccasionStatistics::Sums& sums = nullModel.occasions.sums;
    const SignificantPairs& significant = getSignificantPairs(engine, context);
    std::vector<std::uint64_t> occasionCounts = nullModel.occasions.countsByPerson;
    auto factorialSum = static_cast<double>(sums.occasionFactorialSum);
    scoreRecurringPairs(engine, context, [&](std::span<const RecurringPair> pairs, std::span<const double> scores) {
        for (const auto& [pair, score] : std::views::zip(pairs, scores)) {
            if (score >= significant.threshold) {
                occasionCounts[toIndex(pair.first)] -= pair.occasionCount;
                occasionCounts[toIndex(pair.second)] -= pair.occasionCount;
                factorialSum -= 2.0 * pair.occasionCount * (pair.occasionCount - 1.0);
            }
        }
    });
    // How much more often the remaining pairs meet again than under random mixing. Shared daily rhythms alone raise it
    // to about 1.1. The pseudo-counts and the minimum keep a log that is too small to tell from counting as random.
    const double excess = (factorialSum + 10) / (computeExpectedFactorialSum(occasionCounts) + 2);
    constexpr Interval excessRamp{1.15, 1.35};
    constexpr std::uint64_t minTestedPairCount = 200;
    const double structuredShare =
        sums.pairCount < minTestedPairCount
            ? 1
            : std::clamp((excess - excessRamp.low) / (excessRamp.high - excessRamp.low), 0.0, 1.0);
    const auto significantCount = static_cast<double>(significant.pairCount);
    const double otherCount = static_cast<double>(sums.recurringPairCount) - significantCount + 1;
    return {.personCount = nullModel.activePersonCount,
            .pairCount = static_cast<double>(sums.pairCount),
            .recurringPairCount = 2 * (significantCount + structuredShare * otherCount)};
}

CombinedModel adaptPretrainedModel(const PairEngine& engine, const std::vector<PersonId>& sampledPeople,
                                   const RunContext& context) {
    const FeatureList inputs = getPretrainedInputs(engine.summary());
    const CacheKey key = engine.makeCacheKey(
        "pretrained", QString::number(hashBytes(QJsonDocument(getPretrainedParameters()).toJson().toStdString())));
    const auto adapted = getOrComputeStoredResult(
        engine, key, context, [&] { return computeAdaptedParameters(engine, inputs, sampledPeople, context); });
    return {.inputs = inputs,
            .weights = Eigen::Map<const Eigen::VectorXd>(adapted->weights.data(), std::ssize(adapted->weights)),
            .threshold = adapted->threshold};
}

} // namespace tiescope
