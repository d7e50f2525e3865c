#include "core/dyads/modeling/feature_record.h"

#include "core/learn/model_json.h"
#include "core/stats/summaries.h"

#include <QJsonArray>

namespace tiescope {

FeatureRecord makeFeatureRecord(const Study& study, const StudyFeature& feature, std::span<const double> values) {
    FeatureRecord record{.isExtracted = feature.isExtracted,
                         .method =
                             feature.isExtracted ? study.extractionMethods.value(feature.set) : ExtractionMethod(),
                         .range = findValueRange(values),
                         .categories = feature.categories};
    record.categories.removeDuplicates();
    record.categories.removeAll(QString());
    record.categories.sort();
    return record;
}

QJsonObject toJson(const FeatureRecord& record) {
    return {{"source", record.isExtracted ? "recordings" : "table"},
            {"method", record.method.identifier},
            {"settings", record.method.settings},
            {"min", record.range.low},
            {"max", record.range.high},
            {"categories", QJsonArray::fromStringList(record.categories)}};
}

FeatureRecord parseFeatureRecord(const QJsonObject& json) {
    const Interval range{json["min"].toDouble(qInf()), json["max"].toDouble(-qInf())};
    if (range.low > range.high) {
        throw CorruptModelError();
    }
    return {json["source"] == "recordings",
            {json["method"].toString(), json["settings"].toString()},
            range,
            json["categories"].toVariant().toStringList()};
}

} // namespace tiescope
