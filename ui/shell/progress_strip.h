#pragma once

#include "ui/workspace/job_runner.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tiescope {

/// A status bar with the running job's stage, progress and remaining time, and a Cancel button. Between jobs, it shows
/// announcements.
class ProgressStrip : public QWidget {
    Q_OBJECT

public:
    explicit ProgressStrip(JobRunner& jobs);

    /// Shows `message` for the next 8 seconds, except while a job's progress is displayed.
    void showAnnouncement(const QString& message);

private:
    void updateStatus();

    JobRunner& m_jobs;
    QTimer m_pollTimer;
    QTimer m_announcementTimer;
    QString m_announcement;
    QLabel* m_statusLabel;
    QProgressBar* m_progressBar;
    QPushButton* m_cancelButton;
};

} // namespace tiescope
