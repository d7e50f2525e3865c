#include "core/dyads/extraction/trace_plan.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/runtime/parallel.h"
#include "core/tabular/table_reader.h"

#include <QSet>

#include <algorithm>

namespace tiescope {

namespace {

bool hasConfigurableMethod(TraceKind kind) {
    return kind == TraceKind::Words || kind == TraceKind::Video;
}

class TracePlanner {
public:
    TracePlanner(const Project& project, const Tracer& tracer, const RunContext& context)
        : m_project(project), m_tracer(tracer), m_context(context), m_origins(readTraceOrigins(project)) {}

    void addJob(const TraceJob& job) {
        const FileStamp stamp = readFileStamp(job.key.file);
        const auto origin = m_origins.find(job.key);
        if (origin != m_origins.end() && !stamp.exists()) {
            m_missingJobs.push_back(job);
        } else if (origin != m_origins.end() && isReusable(job, stamp, origin->second)) {
            ++m_plan.unchangedCount;
        } else {
            if (const std::optional<Error> error = m_tracer.findMissingDependency(job.key.kind);
                error && stamp.exists()) {
                throw Error(*error);
            }
            m_plan.pendingJobs.push_back(job);
        }
    }

    /// Throws Error if pending files of `kind` would use another method than the stored trace of a missing file
    /// that still contributes feature values.
    void requireSingleMethod(const Study& study, TraceKind kind) const {
        const QString method = m_tracer.getMethod(kind);
        if (method.isEmpty() || std::ranges::none_of(m_plan.pendingJobs, [&](const TraceJob& job) {
                return job.key.kind == kind && readFileStamp(job.key.file).exists();
            })) {
            return;
        }
        const bool isWords = kind == TraceKind::Words;
        QSet<QString> filesInUse;
        for (const StudyRow& row : study.rows) {
            if (row.streams[isWords ? Stream::Words : Stream::Expressions].state != StreamStatus::State::Missing) {
                filesInUse << row.recordings.getFile(kind);
            }
        }
        const auto conflict = std::ranges::find_if(m_missingJobs, [&](const TraceJob& job) {
            return job.key.kind == kind && filesInUse.contains(job.key.file) &&
                   !QStringList{QString(), method}.contains(readStoredMethod(job));
        });
        if (conflict != m_missingJobs.end()) {
            throw Error((isWords ? Text::tr("%1 is missing, so its words cannot be counted with this dictionary, and "
                                            "a feature must not mix two. Locate the file, keep the previous "
                                            "dictionary, or remove the file from the study's table.")
                                 : Text::tr("%1 is missing, so its expressions cannot be scored with this model, and "
                                            "a feature must not mix two. Locate the file, keep the previous model, "
                                            "or remove the file from the study's table."))
                            .arg(conflict->key.file));
        }
    }

    [[nodiscard]] TracePlan takePlan() {
        m_plan.missingCount = m_missingJobs.size();
        return std::move(m_plan);
    }

private:
    [[nodiscard]] QString readStoredMethod(const TraceJob& job) const {
        const std::optional<Trace> trace = deserializeTrace(readTraceContent(m_project, job.key), job.key.kind);
        return trace ? m_tracer.identifyMethod(job, *trace, m_origins.at(job.key).inputHash) : QString();
    }

    /// Returns whether the dictionary or model (including the downloaded model) of the stored trace is missing.
    [[nodiscard]] bool isIrreplaceable(const TraceJob& job) const {
        const TraceKind kind = job.key.kind;
        return m_tracer.findMissingDependency(kind) ||
               (kind == TraceKind::Video && m_tracer.settings().expressionModel != noColumnKeyword &&
                m_tracer.getMethod(kind).isEmpty() && !readStoredMethod(job).isEmpty());
    }

    [[nodiscard]] bool isReusable(const TraceJob& job, const FileStamp& stamp, const TraceOrigin& origin) const {
        if (stamp.hasSameMetadata(origin.stamp)) {
            return origin.inputHash == m_tracer.computeInputHash(job) || isIrreplaceable(job);
        }
        return isIrreplaceable(job) && hasStampedContent(job.key.file, origin.stamp, m_context);
    }

    const Project& m_project;
    const Tracer& m_tracer;
    const RunContext& m_context;
    std::map<TraceKey, TraceOrigin> m_origins;
    std::vector<TraceJob> m_missingJobs;
    TracePlan m_plan;
};

} // namespace

TracePlan planTracing(const Project& project, const Study& study, const Tracer& tracer, const RunContext& context) {
    // A dictionary or model may be missing only if the project already has it as a setting.
    const ExtractionSettings storedSettings = readExtractionSettings(project);
    for (const auto& [kind, pathField] : {std::pair{TraceKind::Words, &ExtractionSettings::dictionary},
                                          {TraceKind::Video, &ExtractionSettings::expressionModel}}) {
        if (const std::optional<Error> error = tracer.findMissingDependency(kind);
            error && tracer.settings().*pathField != storedSettings.*pathField) {
            throw Error(*error);
        }
    }
    TracePlanner planner(project, tracer, context);
    for (const TraceJob& job : listTraceJobs(study)) {
        planner.addJob(job);
    }
    planner.requireSingleMethod(study, TraceKind::Words);
    planner.requireSingleMethod(study, TraceKind::Video);
    return planner.takePlan();
}

void refreshTraceStamps(const QString& projectPath, const RunContext& context) {
    std::vector<std::pair<TraceKey, FileStamp>> touchedFiles;
    readProject(projectPath, context, [&](const Project& transaction) {
        for (const auto& [key, origin] : readTraceOrigins(transaction)) {
            if (const FileStamp stamp = readFileStamp(key.file); stamp.size == origin.stamp.size &&
                                                                 !stamp.hasSameMetadata(origin.stamp) &&
                                                                 !origin.stamp.contentHash.isEmpty()) {
                touchedFiles.emplace_back(key,
                                          FileStamp{stamp.size, stamp.modifiedMilliseconds, origin.stamp.contentHash});
            }
        }
    });
    if (touchedFiles.empty()) {
        return;
    }
    Stage stage(context, Text::tr("Checking the recordings for changes"), touchedFiles.size());
    parallelFor(context, touchedFiles.size(), [&](std::size_t index, std::size_t /*worker*/) {
        if (auto& [key, stamp] = touchedFiles[index]; !hasStampedContent(key.file, stamp, context)) {
            stamp = {};
        }
        stage.advance();
    });
    changeProject(projectPath, context, [&](Project& transaction) {
        for (const auto& [key, stamp] : touchedFiles) {
            if (stamp.exists()) {
                writeTraceStamp(transaction, key, stamp);
            }
        }
    });
}

void upgradeTraces(Project& project, std::span<const TraceJob> jobs, const Tracer& tracer) {
    const std::map<TraceKey, TraceOrigin> origins = readTraceOrigins(project);
    for (const TraceJob& job : jobs) {
        const auto origin = origins.find(job.key);
        if (!hasConfigurableMethod(job.key.kind) || origin == origins.end() ||
            !origin->second.stamp.contentHash.isEmpty()) {
            continue;
        }
        const QByteArray content = readTraceContent(project, job.key);
        std::optional<Trace> trace = deserializeTrace(content, job.key.kind);
        if (!trace) {
            continue;
        }
        const QString method = tracer.identifyMethod(job, *trace, origin->second.inputHash);
        if (auto* words = std::any_cast<WordTrace>(&*trace)) {
            if (words->method.isEmpty()) {
                anonymizeParties(*words, job.speakers, job.dyads);
            }
            words->method = method.isEmpty() ? unknownMethod : method;
        } else {
            std::any_cast<FaceTrace&>(*trace).expressionMethod = method;
        }
        if (const QByteArray upgradedContent = serializeTrace(*trace, job.key.kind); upgradedContent != content) {
            writeTrace(project, {job.key, origin->second, upgradedContent});
        }
    }
}

} // namespace tiescope
