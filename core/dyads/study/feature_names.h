#pragma once

#include <QStringList>

#include <vector>

namespace tiescope {

/// A feature set with its stored key and translated title.
struct FeatureSetInfo {
    QString key;
    QString title;
    QStringList names; ///< The feature names in Table 1 of Frommel et al.
};

/// Returns the seven feature sets of Frommel et al.
const std::vector<FeatureSetInfo>& getPaperFeatureSets();

} // namespace tiescope
