#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/dyads/import/study_columns.h"
#include "tests/support/fixtures.h"

#include <set>

namespace tiescope {

TEST_CASE("Registered extractors are complete and have distinct stored keys") {
    std::set<TraceKind> kinds;
    for (const Extractor& extractor : getExtractors()) {
        CAPTURE(extractor.fileColumn.key);
        CHECK(kinds.insert(extractor.kind).second);
        CHECK(!extractor.version.empty());
        CHECK(
            (extractor.extractTrace && extractor.serializeTrace && extractor.deserializeTrace && extractor.addStreams));
        for (const StreamType& type : extractor.streams) {
            CHECK(std::ranges::find(getStreamTypes(), type.stream, &StreamType::stream)->key == type.key);
        }
    }
    std::set<QString> streamKeys;
    std::set<QString> setKeys;
    for (const StreamType& type : getStreamTypes()) {
        CHECK(streamKeys.insert(type.key).second);
        for (const ExtractedFeatureSet& set : type.featureSets) {
            CHECK(setKeys.insert(set.key).second);
        }
    }
}

TEST_CASE("Study columns have distinct keys and normalized aliases") {
    std::set<QString> keys{"items", "reversed", "features", "unused"};
    std::set<QString> aliases;
    for (const StudyColumn& column : getStudyColumns()) {
        CAPTURE(column.key);
        CHECK(keys.insert(column.key).second);
        CHECK(column.aliases.contains(normalizeColumnName(column.key)));
        for (const QString& alias : column.aliases) {
            CHECK(alias == normalizeColumnName(alias));
            CHECK(aliases.insert(alias).second);
        }
    }
}

} // namespace tiescope
