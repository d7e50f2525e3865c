#pragma once

#include "core/base/ids.h"
#include "core/dyads/extraction/dyad_features.h"
#include "core/dyads/extraction/tracer.h"

#include <QCborArray>

namespace tiescope {

/// A role that one column of a study's table can have.
struct StudyColumn {
    QString key;         ///< Stored in the import choices, and the name of the command-line option.
    QString title;       ///< Translated, for the import dialog.
    QString description; ///< Translated, for the help of the option.
    QStringList aliases; ///< The headers by which the column is detected, as normalizeColumnName() returns them.
};

/// Returns each of `stems` as it is, and with the suffixes "file" and "path".
QStringList makeFileColumnAliases(const QStringList& stems);

/// A set of features that is computed from one stream.
struct ExtractedFeatureSet {
    QString key; ///< Stored, and the prefix in the names of features that are not the paper's.
    /// Called only if the participant's stream is usable.
    DyadFeatureValues (*computeFeatures)(const DyadFeatureInput& input) = nullptr;
};

/// A kind of signal that a person has in a conversation, and the features that are computed from it.
struct StreamType {
    Stream stream{}; ///< Stored, so it must never change or be reused.
    QString key;     ///< Identifies the stream in reports.
    QString title;   ///< Translated.
    std::vector<ExtractedFeatureSet> featureSets;
};

/// What an extractor works with.
struct ExtractorInput {
    const TraceJob& job;  ///< Its file exists.
    const Tracer& tracer; ///< Has the settings, the dictionary and the expression model.
    const RunContext& context;
    const ProgressCallback& onProgress;
};

/// Describes one kind of recording: the columns that list it, how a file becomes a stored trace, and how a dyad's
/// traces become streams and features. To add one, write a function that returns it, and list that in getExtractors().
struct Extractor {
    TraceKind kind{}; ///< Stored, so it must never change or be reused.
    /// Changed whenever its traces change, so that files are read again. The program's version has no effect on them.
    std::string_view version;
    StudyColumn fileColumn;                    ///< Lists its files.
    std::vector<StudyColumn> parameterColumns; ///< addRecordings() parses these into fields of Recordings.
    std::vector<StreamType> streams;           ///< Those that its traces feed. Extractors may share a stream.
    std::vector<Stream> fallbackStreams;       ///< Those that it feeds only if their own extractor has no file.
    std::uint64_t costPerByte = 1;             ///< Relative running time, for scheduling and progress.
    bool readsText = false;                    ///< Its errors may quote the file, and so must not be stored.

    /// Throws Error if the file cannot be read.
    Trace (*extractTrace)(const ExtractorInput& input) = nullptr;
    /// Returns the settings that bear on the trace, as text to be hashed. Unset if there are none.
    std::optional<std::string> (*formatSettings)(const TraceJob& job, const Tracer& tracer) = nullptr;
    /// Returns at least one field. `trace` is a result of `extractTrace` or `deserializeTrace`.
    QCborArray (*serializeTrace)(const Trace& trace) = nullptr;
    /// Returns nullopt if the stored `fields` are corrupt.
    std::optional<Trace> (*deserializeTrace)(const QCborArray& fields) = nullptr;
    /// Sets the data, status and method of its streams for both participants. Extractors whose traces are combined
    /// name the same function, which is called once for each dyad.
    void (*addStreams)(Conversation& conversation, const DyadRows& rows, const DyadSources& sources) = nullptr;
};

/// Returns all extractors, in the order of their columns in the import dialog and the help.
std::span<const Extractor> getExtractors();

/// Returns the extractor `kind`. Throws std::out_of_range if there is none.
const Extractor& getExtractor(TraceKind kind);

/// Returns the distinct streams of all extractors, in the order of their first occurrence.
std::span<const StreamType> getStreamTypes();

/// Returns the stream from which the feature set `setKey` is computed, or null if there is none.
const StreamType* findStreamOfFeatureSet(const QString& setKey);

/// Sets the state of each stream of `row` to Pending if a listed file feeds it, otherwise to NotListed.
void markStreamsPending(StudyRow& row);

// Each is defined in the source file of its extractor.
Extractor makeSoundExtractor();
Extractor makeWordExtractor();
Extractor makeVideoExtractor();
Extractor makeFaceScoreExtractor();
Extractor makeGameExtractor();

} // namespace tiescope
