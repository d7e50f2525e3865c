#include "core/dyads/extraction/dyad_clock.h"

#include <algorithm>
#include <cmath>

namespace tiescope {

namespace {

/// The range of the times in one file that belong to the dyad.
struct FileExtent {
    TraceKey key;
    Interval range{qInf(), -qInf()};

    void addTime(double time) { range = {std::fmin(range.low, time), std::fmax(range.high, time)}; }
};

bool isPartyInDyad(const SpeakerIdentity& party, const QString& dyad) {
    return party.dyad.isEmpty() || party.dyad.compare(dyad, Qt::CaseInsensitive) == 0;
}

void appendTextExtents(std::vector<FileExtent>& extents, const StudyRow& row, TraceLoader& traceLoader) {
    const Recordings& files = row.recordings;
    if (const auto* words = traceLoader.tryGetTrace<WordTrace>(files.getFile(TraceKind::Words), TraceKind::Words)) {
        FileExtent& extent = extents.emplace_back(TraceKey{files.getFile(TraceKind::Words), TraceKind::Words});
        for (const WordTrace::Turn& turn : words->turns) {
            if (isPartyInDyad(words->parties[turn.partyIndex], row.dyad)) {
                extent.addTime(turn.time.low);
                extent.addTime(turn.time.high);
            }
        }
    }
    if (const auto* face =
            traceLoader.tryGetTrace<FaceTrace>(files.getFile(TraceKind::FaceScores), TraceKind::FaceScores);
        face != nullptr && face->hasTimestamps) {
        extents.push_back({{files.getFile(TraceKind::FaceScores), TraceKind::FaceScores},
                           {face->firstTimestamp, face->firstTimestamp + face->duration}});
    }
    if (const auto* game = traceLoader.tryGetTrace<GameTrace>(files.getFile(TraceKind::Game), TraceKind::Game)) {
        FileExtent& extent = extents.emplace_back(TraceKey{files.getFile(TraceKind::Game), TraceKind::Game});
        for (const GameEvent& event : game->events) {
            if (isPartyInDyad(game->parties[event.partyIndex], row.dyad)) {
                extent.addTime(event.time);
            }
        }
    }
}

double getMediaEnd(const Recordings& files, TraceLoader& traceLoader) {
    const auto* sound = traceLoader.tryGetTrace<SoundTrace>(files.getFile(TraceKind::Sound), TraceKind::Sound);
    const auto* video = traceLoader.tryGetTrace<FaceTrace>(files.getFile(TraceKind::Video), TraceKind::Video);
    return std::max(sound == nullptr ? 0 : sound->duration() + std::max(0.0, files.offsetSeconds),
                    video == nullptr ? 0 : video->firstTimestamp + video->duration);
}

} // namespace

DyadClock::DyadClock(std::span<const StudyRow> rows, TraceLoader& traceLoader) {
    constexpr double maxStartDelay = 1800;
    constexpr double maxPauseBetweenFiles = 300;
    std::vector<FileExtent> extents;
    double latestStart = maxStartDelay;
    for (const StudyRow& row : rows) {
        m_earliestOffset = std::min(m_earliestOffset, row.recordings.offsetSeconds);
        latestStart = std::max(latestStart, getMediaEnd(row.recordings, traceLoader));
        appendTextExtents(extents, row, traceLoader);
    }
    std::erase_if(extents, [](const FileExtent& extent) { return !qIsFinite(extent.range.low); });
    std::ranges::sort(extents, {}, [](const FileExtent& extent) { return extent.range.low; });
    std::optional<double> origin;
    for (const auto& [key, range] : extents) {
        if (range.low >= latestStart) {
            origin = range.low;
            latestStart = range.low + maxStartDelay;
        }
        if (origin) {
            m_wallClockOrigins[key] = *origin;
        }
        latestStart = std::max(latestStart, range.high + maxPauseBetweenFiles);
    }
}

double DyadClock::getShift(const TraceKey& key) const {
    return -m_earliestOffset - (isWallClock(key) ? m_wallClockOrigins.at(key) : 0);
}

} // namespace tiescope
