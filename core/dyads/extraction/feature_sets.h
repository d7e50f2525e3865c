#pragma once

#include "core/dyads/study/feature_names.h"

#include <optional>

namespace tiescope {

/// A feature's set key and canonical name.
struct NamedFeature {
    QString set;
    QString name;
};

/// Parses `header` as a name from Table 1, ignoring case, or as SET:name. Returns nullopt if it is neither.
std::optional<NamedFeature> parseFeatureHeader(const QString& header);

/// Returns the translated title of the feature set `key`, or `key` itself if it is unknown.
QString getFeatureSetTitle(const QString& key);

} // namespace tiescope
