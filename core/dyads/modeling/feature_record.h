#pragma once

#include "core/dyads/study/study.h"

namespace tiescope {

/// The extraction method of one model input, and its values in training.
struct FeatureRecord {
    bool isExtracted = false;
    ExtractionMethod method;
    Interval range;         ///< The minimum and maximum of a numeric feature.
    QStringList categories; ///< The distinct values of a categorical feature, sorted.
};

/// `values` is the input's column in the training rows, with NaN for missing values.
FeatureRecord makeFeatureRecord(const Study& study, const StudyFeature& feature, std::span<const double> values);

QJsonObject toJson(const FeatureRecord& record);
/// Throws CorruptModelError if the range is missing or inverted.
FeatureRecord parseFeatureRecord(const QJsonObject& json);

} // namespace tiescope
