#include "core/cluster/slurm.h"

#include "core/base/text.h"
#include "core/io/output_file.h"

#include <QDir>
#include <QFile>
#include <QLockFile>
#include <QProcess>
#include <QRegularExpression>

namespace tiescope {

namespace {

/// Returns the program's standard output.
QString runSlurmCommand(const QString& program, const QStringList& arguments, const RunContext& context) {
    QProcess process;
    process.start(program, arguments);
    if (!process.waitForStarted()) {
        throw Error(
            Text::tr("Slurm's %1 was not found. For another scheduler, plan the run with --no-submit.").arg(program));
    }
    while (!process.waitForFinished(50) && process.state() != QProcess::NotRunning) {
        context.throwIfCancelled();
    }
    if (process.exitStatus() != QProcess::NormalExit || process.exitCode() != 0) {
        throw Error(Text::tr("Slurm's %1 failed: %2")
                        .arg(program, QString::fromUtf8(process.readAllStandardError()).simplified()));
    }
    return QString::fromUtf8(process.readAllStandardOutput());
}

/// The file with the ids of the run's last submitted jobs, one on each line.
QString getJobListPath(const QString& runDirectory) {
    return QDir(runDirectory).filePath("jobs.txt");
}

void writeJobList(const QString& runDirectory, const QStringList& jobIds) {
    OutputFile file(getJobListPath(runDirectory));
    file.write((jobIds.join('\n') + '\n').toStdString());
    file.commit();
}

/// The run's jobs that are pending or running, apart from the one that this process belongs to.
QStringList findQueuedJobs(const QString& runDirectory, const RunContext& context) {
    QFile file(getJobListPath(runDirectory));
    if (!file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QStringList jobIds = QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts);
    // A merge job starts only after its array, so nothing else of the run is queued.
    if (jobIds.contains(qEnvironmentVariable("SLURM_JOB_ID"))) {
        return {};
    }
    const QStringList queuedIds =
        runSlurmCommand("squeue", {"--all", "--noheader", "--format=%F"}, context).simplified().split(' ');
    jobIds.removeIf([&](const QString& id) { return !queuedIds.contains(id); });
    return jobIds;
}

/// Submits `command` with sbatch and returns the job id. The command is passed as script arguments, so no shell parses
/// a path.
QString submitBatchJob(const QString& runDirectory, const QStringList& options, bool isArray,
                       const QStringList& command, const RunContext& context) {
    const QString scriptPath = QDir(runDirectory).filePath(isArray ? "shard.sh" : "merge.sh");
    OutputFile file(scriptPath);
    file.write(isArray ? "#!/bin/sh\nexec \"$@\" \"$SLURM_ARRAY_TASK_ID\"\n" : "#!/bin/sh\nexec \"$@\"\n");
    file.commit();

    return runSlurmCommand("sbatch",
                           QStringList{"--parsable", "--chdir=" + runDirectory} + options + QStringList{scriptPath} +
                               command,
                           context)
        .section(';', 0, 0)
        .trimmed();
}

} // namespace

void addResourceOptions(ClusterPlan& plan, std::optional<std::size_t> threadCount,
                        std::optional<std::uint64_t> memoryBytes) {
    // If an option is repeated, sbatch uses the last value, so prepending lets the plan's own options override these.
    if (threadCount) {
        plan.jobOptions << QString("--threads=%1").arg(*threadCount);
        plan.sbatchOptions.prepend(QString("--cpus-per-task=%1").arg(*threadCount));
    }
    if (memoryBytes) {
        plan.jobOptions << QString("--memory=%1").arg(*memoryBytes);
        // The memory limit covers only the data. The margin is for the program, its libraries and FFmpeg.
        constexpr std::uint64_t minMarginMebibytes = 512;
        const std::uint64_t mebibytes = *memoryBytes >> 20;
        static const QRegularExpression memoryOption(R"(^--mem(-per-[cg]pu)?(=|$))");
        if (plan.sbatchOptions.filter(memoryOption).isEmpty()) {
            plan.sbatchOptions.prepend(
                QString("--mem=%1M").arg(mebibytes + std::max(mebibytes / 3, minMarginMebibytes)));
        }
    }
}

Report submitToSlurm(const QString& runDirectory, const std::optional<ClusterRound>& missingShards,
                     const QString& executablePath, const RunContext& context) {
    const ClusterPlan plan = readClusterPlan(runDirectory, context);
    QLockFile lock(QDir(runDirectory).filePath("submit.lock"));
    if (!lock.tryLock(std::chrono::minutes(1))) {
        throw Error({runDirectory},
                    Text::tr("Another process is submitting this run, or its directory is not writable."));
    }
    if (const QStringList queuedIds = findQueuedJobs(runDirectory, context); !queuedIds.isEmpty()) {
        return {.fields = {makeTextField("queued_jobs", Text::tr("Jobs still queued"), queuedIds.join(','))},
                .notices = {Text::tr("Nothing was submitted, since jobs of this run are still pending or running.")}};
    }
    QStringList jobIds;
    Report report;
    QStringList mergeOptions{"--job-name=tiescope-merge", "--output=merge-%j.log"};
    QStringList mergeCommand{executablePath, "cluster", "merge", runDirectory};
    if (missingShards) {
        const QStringList arrayOptions{"--job-name=tiescope-" + missingShards->passName,
                                       "--output=" + missingShards->passName + "-%a.log",
                                       "--array=" + missingShards->formatShardNumbers()};
        const QString arrayJobId = submitBatchJob(
            runDirectory, arrayOptions + plan.sbatchOptions, true,
            QStringList{executablePath, "cluster", "shard"} + plan.jobOptions + QStringList{runDirectory}, context);
        writeJobList(runDirectory, jobIds << arrayJobId);
        report.fields = {makeTextField("array_job", Text::tr("Job array"), arrayJobId)};
        mergeOptions << "--dependency=afterok:" + arrayJobId << "--kill-on-invalid-dep=yes";
        mergeCommand << "--submit-after" << missingShards->passName;
    }
    jobIds << submitBatchJob(runDirectory, mergeOptions + plan.sbatchOptions, false, mergeCommand + plan.jobOptions,
                             context);
    writeJobList(runDirectory, jobIds);
    report.fields.push_back(makeTextField("merge_job", Text::tr("Merge job"), jobIds.back()));
    return report;
}

} // namespace tiescope
