#pragma once

#include "core/dyads/extraction/extraction_settings.h"
#include "core/dyads/study/study.h"

#include <QSet>

namespace tiescope {

/// Study-wide constraints on the sources that each dyad may use.
struct StudyConstraints {
    ExtractionMethods methods;     ///< Words and expressions from any other method are ignored.
    QSet<QString> sharedFaceFiles; ///< Videos and face scores that are listed for more than one person.

    /// Returns whether `method` is empty, or `featureSet` has no required method or requires `method`.
    [[nodiscard]] bool isMethodAllowed(const QString& featureSet, const QString& method) const {
        return method.isEmpty() || methods.value(featureSet, method) == method;
    }
};

/// Returns the video and face score files that several people list, or whose content hash equals that of a file
/// that the partner lists.
QSet<QString> findSharedFaceFiles(const Project& project, const Study& study);

} // namespace tiescope
