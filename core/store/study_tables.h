#pragma once

#include "core/store/trace_table.h"

#include <QMap>
#include <QStringList>

#include <vector>

namespace tiescope {

/// The recording files of one person, and the parameters for reading them.
struct Recordings {
    QMap<TraceKind, QString> files; ///< The listed paths, by extractor. Absolute, as PathResolver returns them.
    std::size_t channel = 0;        ///< The channel of the audio. One-based; 0 selects all channels.
    double offsetSeconds = 0;       ///< The delay of the start of this person's track.
    QString speaker;                ///< The person's name in the transcript.
    double fps = 0;                 ///< The frame rate of the face scores; 0 if unspecified.

    /// Returns the path for the extractor `kind`, or an empty string if none is listed.
    [[nodiscard]] QString getFile(TraceKind kind) const { return files.value(kind); }
    /// Lists `path` for the extractor `kind`. An empty `path` is ignored.
    void addFile(TraceKind kind, const QString& path);
    [[nodiscard]] QStringList listFiles() const { return files.values(); }
};

/// The stored key of a kind of signal that is extracted from recordings. Only the values that code outside their
/// extractor refers to have names.
enum class Stream : std::uint8_t { Speech, Words, Blinks, Expressions, Play };

/// The extraction state of one stream of one row.
struct StreamStatus {
    enum class State : std::uint8_t { NotListed, Pending, Ready, Partial, Missing };

    State state = State::NotListed;
    QString note; ///< The reason for missing features, or another notice.

    [[nodiscard]] bool isUsable() const { return state == State::Ready || state == State::Partial; }
};

/// An absent stream is NotListed.
using StreamStatuses = QMap<Stream, StreamStatus>;

/// One person in one dyad.
struct StudyRow {
    QString dyad;
    QString person;
    QString partner; ///< Empty if unknown.
    std::optional<double> outcome;
    Recordings recordings;
    StreamStatuses streams;
};

/// One value per study row: `numbers` (NaN if missing) or `categories` (empty string if missing).
struct StudyFeature {
    QString set;
    QString name;
    std::vector<double> numbers;
    QStringList categories;
    bool isExtracted = false; ///< True if extracted from recordings, false if imported from the table.

    [[nodiscard]] bool isCategorical() const { return !categories.isEmpty(); }
    [[nodiscard]] bool isMissing(std::size_t row) const {
        return isCategorical() ? categories[static_cast<qsizetype>(row)].isEmpty() : qIsNaN(numbers[row]);
    }
};

/// The stored rows and features of a study.
struct StudyTables {
    std::vector<StudyRow> rows;
    std::vector<StudyFeature> features;
};

/// Throws Error if the stored tables are corrupt.
StudyTables readStudyTables(const Project& project);
/// Replaces the stored study with `tables`, and deletes the traces of files that it no longer lists.
void replaceStudyTables(Project& project, const StudyTables& tables);

} // namespace tiescope
