#include "core/base/text.h"
#include "core/dyads/extraction/extraction.h"
#include "core/dyads/extraction/extractors.h"
#include "core/dyads/extraction/file_diagnostics.h"
#include "core/runtime/parallel.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <mutex>

namespace tiescope {

namespace {

/// Writes traces in batches, at most once per second: one transaction per file would take longer than reading
/// thousands of small files.
class BatchedTraceWriter {
public:
    explicit BatchedTraceWriter(QString projectPath) : m_projectPath(std::move(projectPath)) { m_flushTimer.start(); }

    void enqueueTrace(StoredTrace trace) {
        const std::scoped_lock lock(m_mutex);
        m_queuedTraces.push_back(std::move(trace));
        if (m_flushTimer.hasExpired(1000)) {
            flushTraces();
        }
    }

    /// Writes the queued traces. Ignores cancellation, so that finished traces are never lost.
    void flushTraces() {
        if (!m_queuedTraces.empty()) {
            changeProject(m_projectPath, {}, [&](Project& transaction) {
                for (const StoredTrace& trace : m_queuedTraces) {
                    writeTrace(transaction, trace);
                }
            });
        }
        m_queuedTraces.clear();
        m_flushTimer.restart();
    }

private:
    QString m_projectPath;
    std::mutex m_mutex;
    std::vector<StoredTrace> m_queuedTraces;
    QElapsedTimer m_flushTimer;
};

struct PendingTrace {
    const TraceJob* job;
    TraceOrigin origin;
    std::uint64_t cost;
    const TraceOrigin* storedOrigin; ///< Null if the project has no trace of the file.
    QString errorMessage;
    bool isStoredTraceKept = false;
};

/// Returns the trace to store, which has no content if the stored one is to be removed.
std::optional<StoredTrace> computeTrace(PendingTrace& pendingTrace, const Tracer& tracer, const RunContext& context,
                                        const ProgressCallback& onProgress) {
    StoredTrace result{pendingTrace.job->key, pendingTrace.origin};
    try {
        result.origin.stamp.contentHash = hashFileContent(result.key.file, context);
        result.content = serializeTrace(tracer.extractTrace(*pendingTrace.job, context, onProgress), result.key.kind);
        return result;
    } catch (const Cancelled&) {
        throw;
    } catch (const TruncatedRecordingError& error) {
        pendingTrace.errorMessage = error.text();
        // An earlier extractor accepted this same truncated file, so the stored trace is invalid.
        if (pendingTrace.storedOrigin != nullptr &&
            pendingTrace.storedOrigin->stamp.size == pendingTrace.origin.stamp.size &&
            pendingTrace.storedOrigin->stamp.contentHash.isEmpty()) {
            return result;
        }
    } catch (const std::exception& error) {
        // SIGINT also terminates the decoder process, which then looks like a read error.
        context.throwIfCancelled();
        pendingTrace.errorMessage = redactFileError(result.key, convertToError(error));
    }
    pendingTrace.isStoredTraceKept = pendingTrace.storedOrigin != nullptr;
    return std::nullopt;
}

/// Returns a weight that is roughly proportional to the time needed to trace the file of `key`.
std::uint64_t estimateTracingCost(const TraceKey& key) {
    constexpr std::uint64_t fileOpenCost = 100'000;
    return fileOpenCost + static_cast<std::uint64_t>(QFileInfo(key.file).size()) * getExtractor(key.kind).costPerByte;
}

} // namespace

TracingSummary traceRecordings(const QString& projectPath, std::span<const TraceJob> jobs, const Tracer& tracer,
                               const RunContext& context) {
    std::map<TraceKey, TraceOrigin> storedOrigins;
    readProject(projectPath, context,
                [&](const Project& transaction) { storedOrigins = readTraceOrigins(transaction); });
    TracingSummary statistics;
    std::vector<PendingTrace> pendingTraces;
    std::uint64_t totalCost = 0;
    for (const TraceJob& job : jobs) {
        const TraceOrigin origin{readFileStamp(job.key.file), tracer.computeInputHash(job)};
        const auto storedEntry = storedOrigins.find(job.key);
        const TraceOrigin* storedOrigin = storedEntry == storedOrigins.end() ? nullptr : &storedEntry->second;
        if (storedOrigin != nullptr && storedOrigin->inputHash == origin.inputHash &&
            storedOrigin->stamp.hasSameMetadata(origin.stamp)) {
            ++statistics.unchangedCount;
        } else {
            totalCost +=
                pendingTraces.emplace_back(PendingTrace{&job, origin, estimateTracingCost(job.key), storedOrigin}).cost;
        }
    }
    // Start the most expensive jobs first to balance the load across threads.
    std::ranges::stable_sort(pendingTraces, std::greater(), &PendingTrace::cost);

    Stage stage(context, Text::tr("Processing the recordings"), totalCost);
    BatchedTraceWriter writer(projectPath);
    const auto traceFile = [&](std::size_t index, std::size_t /*worker*/) {
        PendingTrace& pendingTrace = pendingTraces[index];
        std::uint64_t reportedCost = 0;
        const auto onProgress = [&](double fraction) {
            const auto completedCost = static_cast<std::uint64_t>(fraction * static_cast<double>(pendingTrace.cost));
            stage.advance(completedCost - std::exchange(reportedCost, completedCost));
        };
        if (std::optional<StoredTrace> result = computeTrace(pendingTrace, tracer, context, onProgress)) {
            writer.enqueueTrace(std::move(*result));
        }
        onProgress(1);
    };
    try {
        parallelFor(context, pendingTraces.size(), traceFile);
    } catch (const Cancelled&) {
        writer.flushTraces();
        throw;
    }
    writer.flushTraces();
    for (const PendingTrace& pendingTrace : pendingTraces) {
        if (pendingTrace.errorMessage.isEmpty()) {
            ++statistics.tracedCount;
        } else {
            (pendingTrace.isStoredTraceKept ? statistics.rereadErrors : statistics.errors)[pendingTrace.job->key] =
                pendingTrace.errorMessage;
        }
    }
    return statistics;
}

} // namespace tiescope
