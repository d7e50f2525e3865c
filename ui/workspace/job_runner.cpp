#include "ui/workspace/job_runner.h"

namespace tiescope {

struct JobRunner::Job {
    Kind kind = Kind::Query;
    std::stop_source stopSource;
    bool isDiscarded = false;
    QElapsedTimer totalElapsed;

    std::mutex progressMutex; ///< Guards `progress` and `stageElapsed`.
    Progress progress;
    QElapsedTimer stageElapsed;

    void updateProgress(const Progress& latest) {
        const std::scoped_lock lock(progressMutex);
        if (latest.stageTitle != progress.stageTitle) {
            stageElapsed.start();
        }
        progress = latest;
    }
};

JobRunner::JobRunner() {
    m_changePool.setMaxThreadCount(1);
    // Many threads, so that a fast query never queues behind slow ones. The engine computes on its own threads.
    m_queryPool.setMaxThreadCount(16);
}

JobRunner::~JobRunner() {
    cancelAll();
    // Give background changes 2 s to finish before stopping them: they may be blocked on another process's lock.
    m_changePool.waitForDone(2000);
    for (const std::shared_ptr<Job>& job : m_jobs) {
        job->stopSource.request_stop();
    }
    m_changePool.waitForDone();
    m_queryPool.waitForDone();
}

std::weak_ptr<JobRunner::Job> JobRunner::startJob(Kind kind, const QString& title, JobFunction work,
                                                  JobStoppedCallback onStopped) {
    const auto job = m_jobs.emplace_back(std::make_shared<Job>());
    job->kind = kind;
    job->totalElapsed.start();
    job->stageElapsed.start();
    job->progress = {title, -1};
    (kind < Kind::Change ? m_queryPool : m_changePool)
        .start([this, job, work = std::move(work), onStopped = std::move(onStopped)] {
            std::function<void()> continuation;
            try {
                const RunContext context{.stopToken = job->stopSource.get_token(),
                                         .onProgress = [&](const Progress& progress) { job->updateProgress(progress); },
                                         .memoryReservation = std::make_shared<MemoryReservation>(m_memoryPool)};
                // Release the memory on cancellation, so that a replacement job can reserve it while this one unwinds.
                const std::stop_callback releaseOnStop(context.stopToken,
                                                       [&] { context.memoryReservation->release(); });
                context.throwIfCancelled();
                continuation = work(context);
            } catch (const Cancelled&) {
                continuation = [onStopped] { onStopped(std::nullopt); };
            } catch (const std::exception& exception) {
                continuation = [onStopped, error = convertToError(exception)] { onStopped(error); };
            }
            QMetaObject::invokeMethod(
                this, [this, job, continuation = std::move(continuation)] { finishJob(job, continuation); },
                Qt::QueuedConnection);
        });
    Q_EMIT jobsChanged();
    return job;
}

void JobRunner::finishJob(const std::shared_ptr<Job>& job, const std::function<void()>& continuation) {
    m_jobs.remove(job);
    if (!job->isDiscarded && continuation) {
        continuation();
    }
    Q_EMIT jobsChanged();
}

void JobRunner::cancelAndDiscard(const std::weak_ptr<Job>& job) {
    if (const std::shared_ptr<Job> activeJob = job.lock()) {
        activeJob->isDiscarded = true;
        activeJob->stopSource.request_stop();
    }
}

void JobRunner::cancelAll() {
    for (const std::shared_ptr<Job>& job : m_jobs) {
        if (job->kind != Kind::BackgroundChange) {
            job->stopSource.request_stop();
        }
    }
}

bool JobRunner::hasExportOrChangeJob() const {
    return std::ranges::any_of(
        m_jobs, [](const std::shared_ptr<Job>& job) { return job->kind == Kind::Export || job->kind == Kind::Change; });
}

std::optional<JobRunner::Status> JobRunner::getStatus() const {
    for (const std::shared_ptr<Job>& job : m_jobs) {
        if (job->kind != Kind::BackgroundChange && !job->isDiscarded) {
            const std::scoped_lock lock(job->progressMutex);
            using std::chrono::milliseconds;
            return Status{job->progress.stageTitle, job->progress.fraction, milliseconds(job->totalElapsed.elapsed()),
                          milliseconds(job->stageElapsed.elapsed())};
        }
    }
    return std::nullopt;
}

} // namespace tiescope
