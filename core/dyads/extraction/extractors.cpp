#include "core/dyads/extraction/extractors.h"

#include <algorithm>
#include <format>
#include <stdexcept>

namespace tiescope {

std::span<const Extractor> getExtractors() {
    static const std::vector<Extractor> extractors{
        makeSoundExtractor(), makeWordExtractor(), makeVideoExtractor(), makeFaceScoreExtractor(), makeGameExtractor(),
    };
    return extractors;
}

const Extractor& getExtractor(TraceKind kind) {
    const auto extractor = std::ranges::find(getExtractors(), kind, &Extractor::kind);
    if (extractor == getExtractors().end()) {
        throw std::out_of_range(std::format("No extractor has the kind {}.", toIndex(kind)));
    }
    return *extractor;
}

std::span<const StreamType> getStreamTypes() {
    static const std::vector<StreamType> streamTypes = [] {
        std::vector<StreamType> distinctTypes;
        for (const Extractor& extractor : getExtractors()) {
            for (const StreamType& type : extractor.streams) {
                if (!std::ranges::contains(distinctTypes, type.stream, &StreamType::stream)) {
                    distinctTypes.push_back(type);
                }
            }
        }
        return distinctTypes;
    }();
    return streamTypes;
}

const StreamType* findStreamOfFeatureSet(const QString& setKey) {
    const auto type = std::ranges::find_if(getStreamTypes(), [&](const StreamType& candidate) {
        return std::ranges::contains(candidate.featureSets, setKey, &ExtractedFeatureSet::key);
    });
    return type == getStreamTypes().end() ? nullptr : &*type;
}

QStringList makeFileColumnAliases(const QStringList& stems) {
    QStringList aliases;
    for (const QString& stem : stems) {
        aliases << stem << stem + "file" << stem + "path";
    }
    return aliases;
}

void markStreamsPending(StudyRow& row) {
    for (StreamStatus& status : row.streams) {
        status.state = StreamStatus::State::NotListed;
    }
    for (const TraceKey& key : listTraceKeys(row.recordings)) {
        const Extractor& extractor = getExtractor(key.kind);
        for (const StreamType& type : extractor.streams) {
            row.streams[type.stream].state = StreamStatus::State::Pending;
        }
        for (const Stream stream : extractor.fallbackStreams) {
            row.streams[stream].state = StreamStatus::State::Pending;
        }
    }
}

} // namespace tiescope
