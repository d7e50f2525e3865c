#pragma once

#include "core/base/fingerprint.h"
#include "core/dyads/extraction/extraction_settings.h"
#include "core/dyads/extraction/trace.h"
#include "core/dyads/study/study.h"
#include "core/media/expression_model.h"

namespace tiescope {

/// One file to trace. Study rows that list the same file share one job.
struct TraceJob {
    TraceKey key;
    QStringList speakers;
    QStringList dyads; ///< The dyads that list the file as a transcript.
    double fps = 0;    ///< The frame rate of face scores without timestamps.
};

/// Returns the key of each file that `recordings` lists.
std::vector<TraceKey> listTraceKeys(const Recordings& recordings);

/// Returns one job for each distinct TraceKey in `study`, sorted by key.
std::vector<TraceJob> listTraceJobs(const Study& study);

/// The method of a trace that Tiescope 0.1.0 made with another dictionary or model than the current one.
inline constexpr QLatin1StringView unknownMethod("unknown");

/// Extracts traces from files. Thread-safe.
class Tracer {
public:
    /// Throws Error if the dictionary or the expression model exists and cannot be used.
    Tracer(const ExtractionSettings& settings, std::span<const TraceJob> jobs, const RunContext& context);

    [[nodiscard]] const ExtractionSettings& settings() const { return m_settings; }
    [[nodiscard]] const WordCounter& wordCounter() const { return m_wordCounter; }
    /// Identifies the word lists, the dictionary and the encoding.
    [[nodiscard]] const QString& dictionaryHash() const { return m_dictionaryHash; }
    [[nodiscard]] const std::optional<ExpressionModel>& expressionModel() const { return m_expressionModel; }

    /// Returns the hash of the extractor version and settings that TraceOrigin holds for an up-to-date trace of `job`.
    [[nodiscard]] QString computeInputHash(const TraceJob& job) const;

    /// Returns the identifier of the dictionary or model for traces of `kind`; empty if there is none.
    [[nodiscard]] QString getMethod(TraceKind kind) const;

    /// Returns the identifier of the dictionary or model that produced the stored `trace` of `job`, whose hash is
    /// `inputHash`: `unknownMethod` if it cannot be determined, and empty if `trace` uses none.
    [[nodiscard]] QString identifyMethod(const TraceJob& job, const Trace& trace, const QString& inputHash) const;

    /// Returns the error to report if the settings name a dictionary or model for `kind` that does not exist.
    [[nodiscard]] std::optional<Error> findMissingDependency(TraceKind kind) const;

    /// Reads the file of `job` and returns its trace. Throws Error if the file cannot be read.
    [[nodiscard]] Trace extractTrace(const TraceJob& job, const RunContext& context,
                                     const ProgressCallback& onProgress) const;

    /// Returns the notices on the word lists or the model that traces of `kind` are made with.
    [[nodiscard]] MessageList getNotices(TraceKind kind) const { return m_notices.value(kind); }

private:
    void loadDictionary(const QString& path, const RunContext& context);
    [[nodiscard]] Fingerprint hashSettings(const TraceJob& job, std::string_view extractorVersion) const;

    ExtractionSettings m_settings;
    WordCounter m_wordCounter;
    QString m_dictionaryHash;
    QString m_wordsMethod;
    std::optional<ExpressionModel> m_expressionModel;
    QMap<TraceKind, MessageList> m_notices;
};

} // namespace tiescope
