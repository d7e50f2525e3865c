#pragma once

#include "core/base/error.h"
#include "core/runtime/run_context.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointer>
#include <QThreadPool>

#include <list>
#include <memory>
#include <mutex>
#include <optional>

namespace tiescope {

/// Called on the main thread when a job does not complete: with the error, or with `std::nullopt` if it was cancelled.
using JobStoppedCallback = std::function<void(const std::optional<Error>&)>;

/// Runs all of the GUI's background jobs, under one shared memory limit. Call its methods from the main thread only.
class JobRunner : public QObject {
    Q_OBJECT

public:
    enum class Kind : std::uint8_t {
        Query,            ///< Runs concurrently with other jobs.
        Export,           ///< Like `Query`, but writes a file.
        Change,           ///< Writes to the project. Changes run serially, in submission order.
        BackgroundChange, ///< Like `Change`, but ignored by getStatus() and cancelAll().
    };
    /// Runs on a worker thread and must not access widgets. Returns a continuation, possibly empty, that runs on the
    /// main thread.
    using JobFunction = std::function<std::function<void()>(const RunContext&)>;
    struct Job;

    /// A snapshot of the progress of a job.
    struct Status {
        QString stage;
        double fraction; ///< Progress of the stage from 0 to 1, or negative if unknown.
        std::chrono::milliseconds totalElapsed;
        std::chrono::milliseconds stageElapsed;
    };

    JobRunner();
    /// Cancels all jobs, background changes after a grace period of 2 s, and waits for the worker threads.
    ~JobRunner() override;

    /// Queues `work` and returns a handle for cancelAndDiscard(). `title` is the initial stage name. If `work` throws
    /// or is cancelled, `onStopped` runs instead of the continuation.
    std::weak_ptr<Job> startJob(Kind kind, const QString& title, JobFunction work, JobStoppedCallback onStopped);

    /// Returns a callback for worker threads that passes each value, such as a partial result, to `consume` on the main
    /// thread. Values that arrive after `receiver` is destroyed are dropped.
    template <typename Value>
    std::function<void(const Value&)> makeMainThreadCallback(QObject* receiver,
                                                             const std::function<void(Value)>& consume) {
        return [this, guardedReceiver = QPointer(receiver), consume](const Value& value) {
            QMetaObject::invokeMethod(
                this,
                [guardedReceiver, consume, value] {
                    if (guardedReceiver) {
                        consume(value);
                    }
                },
                Qt::QueuedConnection);
        };
    }

    /// Requests cancellation of `job` and suppresses both its continuation and its `onStopped` callback.
    static void cancelAndDiscard(const std::weak_ptr<Job>& job);

    /// Requests cancellation of all jobs except background changes.
    void cancelAll();

    [[nodiscard]] bool isIdle() const { return m_jobs.empty(); }

    [[nodiscard]] bool hasExportOrChangeJob() const;

    /// Returns the status of the oldest job that is neither a background change nor discarded, if there is one.
    [[nodiscard]] std::optional<Status> getStatus() const;

Q_SIGNALS:
    void jobsChanged();

private:
    void finishJob(const std::shared_ptr<Job>& job, const std::function<void()>& continuation);

    std::list<std::shared_ptr<Job>> m_jobs;
    std::shared_ptr<MemoryReservation::Pool> m_memoryPool = std::make_shared<MemoryReservation::Pool>();
    QThreadPool m_queryPool;
    QThreadPool m_changePool;
};

/// Keeps at most one query active: starting a query cancels the previous one and discards its result. The destructor
/// does the same, so callbacks may safely reference the channel's owner.
class JobChannel {
public:
    explicit JobChannel(JobRunner& runner) : m_runner(runner) {}
    Q_DISABLE_COPY_MOVE(JobChannel)
    ~JobChannel() { discardPendingQuery(); }

    /// Calls `compute(context)` on a worker thread, then `onDone(result)` on the main thread.
    template <typename Compute, typename OnDone>
    void startQuery(const QString& title, const Compute& compute, const OnDone& onDone, JobStoppedCallback onStopped) {
        discardPendingQuery();
        const auto work = [compute, onDone](const RunContext& context) -> std::function<void()> {
            auto result = std::make_shared<std::invoke_result_t<Compute, const RunContext&>>(compute(context));
            return [onDone, result] { onDone(std::move(*result)); };
        };
        m_job = m_runner.startJob(JobRunner::Kind::Query, title, work, std::move(onStopped));
    }

    void discardPendingQuery() { JobRunner::cancelAndDiscard(m_job); }

private:
    JobRunner& m_runner;
    std::weak_ptr<JobRunner::Job> m_job;
};

} // namespace tiescope
