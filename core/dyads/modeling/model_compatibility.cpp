#include "core/dyads/modeling/model_compatibility.h"

#include "core/base/text.h"
#include "core/stats/summaries.h"

#include <QSet>

#include <algorithm>
#include <cmath>

namespace tiescope {

namespace {

/// The functions below return the mismatch as a sentence, or an empty string.
QString findMethodMismatch(const FeatureRecord& record, const Study& study, const StudyFeature& feature) {
    if (record.isExtracted != feature.isExtracted) {
        return record.isExtracted
                   ? Text::tr("The model's features were extracted from recordings, and the study's are table columns.")
                   : Text::tr(
                         "The model's features were table columns, and the study's are extracted from recordings.");
    }
    const ExtractionMethod method = study.extractionMethods.value(feature.set);
    const bool hasIdentifiers = !record.method.identifier.isEmpty() && !method.identifier.isEmpty();
    const QString expected = hasIdentifiers ? record.method.identifier : record.method.settings;
    const QString actual = hasIdentifiers ? method.identifier : method.settings;
    return !feature.isExtracted || expected == actual
               ? QString()
               : Text::tr("The set %1 was extracted with %2 for the model, and with %3 for the study.")
                     .arg(feature.set, expected, actual);
}

QString findCategoryMismatch(const TrainedModel& model, std::size_t index, const StudyFeature& feature) {
    QStringList values = feature.categories;
    values.removeAll(QString());
    QStringList modelCategories;
    for (const ModelInput& input : model.inputs) {
        if (input.feature == model.inputs[index].feature) {
            modelCategories << input.category;
        }
    }
    modelCategories = model.records.empty() ? modelCategories : model.records[index].categories;
    const auto knownCount =
        std::ranges::count_if(values, [&](const QString& value) { return modelCategories.contains(value); });
    bool isMismatch = 2 * knownCount < values.size();
    if (model.records.empty()) {
        // The file names only the categories that are inputs, with their training frequency as the centre.
        const double frequency = model.imputer.means[static_cast<Eigen::Index>(index)];
        isMismatch = knownCount == 0 && QSet(values.begin(), values.end()).size() > 1 &&
                     std::pow(1 - frequency, values.size()) < 1e-3;
    }
    modelCategories.removeDuplicates();
    return isMismatch ? Text::tr("Most values of %1 are not among the model's categories: %2.")
                            .arg(feature.name, modelCategories.mid(0, 10).join(", "))
                      : QString();
}

/// `values` must be non-empty and contain no NaN.
QString findRangeMismatch(const TrainedModel& model, std::size_t index, std::vector<double> values) {
    const double trainingMean = model.imputer.means[static_cast<Eigen::Index>(index)];
    const double trainingDeviation = model.imputer.standardDeviations[static_cast<Eigen::Index>(index)];
    const Interval expected = model.records.empty()
                                  ? Interval{trainingMean - 2 * trainingDeviation, trainingMean + 2 * trainingDeviation}
                                  : model.records[index].range;
    const Interval actual = findValueRange(values);
    const auto isMostlyOutside = [&](Interval bounds, std::ptrdiff_t minCount) {
        const auto count =
            std::ranges::count_if(values, [&](double value) { return value < bounds.low || value > bounds.high; });
        return count >= minCount && 2 * count > std::ssize(values);
    };
    const double width = expected.high - expected.low;
    const bool isShifted = isMostlyOutside({expected.low - width, expected.high + width}, 3);
    // A change of unit leaves zeros as they are, and they may be the majority.
    std::erase(values, 0.0);
    const bool isScaledUp = isMostlyOutside(model.computeInputBounds(index), actual.low == actual.high ? 1 : 2);
    const bool isScaledDown = std::max(-actual.low, actual.high) < std::hypot(trainingMean, trainingDeviation) / 20 &&
                              values.size() >= (actual.high < expected.low ? 2 : 8);
    if (trainingDeviation == 0 || !(isShifted || isScaledUp || isScaledDown)) {
        return {};
    }
    const auto formatValue = [](double value) { return formatNumber(value, Format::Number); };
    return (model.records.empty()
                ? Text::tr("%1 ranges from %2 to %3, but had a mean of %4 and a standard deviation of %5 in training.")
                : Text::tr("%1 ranges from %2 to %3, but from %4 to %5 in training."))
        .arg(model.inputs[index].feature, formatValue(actual.low), formatValue(actual.high),
             formatValue(model.records.empty() ? trainingMean : expected.low),
             formatValue(model.records.empty() ? trainingDeviation : expected.high));
}

} // namespace

TrainedModel loadCompatibleModel(const QString& path, const Study& study) {
    TrainedModel model = loadDyadModel(path);
    const Eigen::MatrixXd raw = buildInputMatrix(study, model.inputs, makeIndexSequence(study.rows.size()));
    QStringList mismatches;
    QStringList featureNames;
    for (std::size_t index = 0; index < model.inputs.size(); ++index) {
        const StudyFeature& feature = *study.findFeature(model.inputs[index].feature);
        const auto column = raw.col(static_cast<Eigen::Index>(index));
        std::vector<double> values(column.begin(), column.end());
        std::erase_if(values, [](double value) { return std::isnan(value); });
        if (values.empty() || featureNames.contains(feature.name)) {
            continue;
        }
        QString mismatch = model.records.empty() ? QString() : findMethodMismatch(model.records[index], study, feature);
        if (mismatch.isEmpty()) {
            mismatch = feature.isCategorical() ? findCategoryMismatch(model, index, feature)
                                               : findRangeMismatch(model, index, std::move(values));
        }
        if (!mismatch.isEmpty()) {
            mismatches << mismatch;
            featureNames << feature.name;
        }
    }
    if (mismatches.removeDuplicates(); !mismatches.isEmpty()) {
        throw Error(
            Text::tr("The study does not fit the model in %L1 of its features: %2. %3 Use the model's units and "
                     "extraction settings, or train a model on features like the study's.")
                .arg(featureNames.size())
                .arg(featureNames.mid(0, 10).join(", ") + (featureNames.size() > 10 ? ", …" : ""),
                     mismatches.mid(0, 3).join(' ')));
    }
    return model;
}

} // namespace tiescope
