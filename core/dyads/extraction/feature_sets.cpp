#include "core/dyads/extraction/feature_sets.h"

#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/tabular/table_layout.h"

#include <map>

namespace tiescope {

std::optional<NamedFeature> parseFeatureHeader(const QString& header) {
    // The paper misspells CountWordsAffiliation, so its spelling is accepted too.
    static const std::map<QString, NamedFeature> featuresByName = [] {
        std::map<QString, NamedFeature> byName{{"countwordsaffilitation", {"content", "CountWordsAffiliation"}}};
        for (const FeatureSetInfo& set : getPaperFeatureSets()) {
            for (const QString& name : set.names) {
                byName[normalizeColumnName(name)] = {set.key, name};
            }
        }
        return byName;
    }();
    if (const auto found = featuresByName.find(normalizeColumnName(header)); found != featuresByName.end()) {
        return found->second;
    }
    const QString set = normalizeColumnName(header.section(':', 0, 0)).replace("behavior", "behaviour");
    const QString name = header.section(':', 1).trimmed();
    const bool isSet = set == "other" || std::ranges::count(getPaperFeatureSets(), set, &FeatureSetInfo::key) > 0 ||
                       findStreamOfFeatureSet(set) != nullptr;
    return isSet && !name.isEmpty() ? std::optional(NamedFeature{set, set + ':' + name}) : std::nullopt;
}

QString getFeatureSetTitle(const QString& key) {
    std::map<QString, QString> titles{{"all", Text::tr("All")},
                                      {"best", Text::tr("Best")},
                                      {"other", Text::tr("Other")},
                                      {"partner", Text::tr("Partner's")},
                                      {"all+partner", Text::tr("All + partner's")}};
    for (const FeatureSetInfo& set : getPaperFeatureSets()) {
        titles[set.key] = set.title;
    }
    if (titles.contains(key)) {
        return titles[key];
    }
    const StreamType* stream = findStreamOfFeatureSet(key);
    return stream != nullptr ? stream->title : key;
}

} // namespace tiescope
