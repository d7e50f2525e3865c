#include "ui/shell/progress_strip.h"

#include "ui/widgets/widget_factories.h"

#include <QProgressBar>
#include <QPushButton>

namespace tiescope {

using namespace std::chrono_literals;

ProgressStrip::ProgressStrip(JobRunner& jobs)
    : m_jobs(jobs), m_statusLabel(new ElidedLabel(TextStyle::Muted)), m_progressBar(new QProgressBar),
      m_cancelButton(new QPushButton(tr("Cancel"))) {
    setFixedHeight(28);
    m_statusLabel->setObjectName("status");
    m_progressBar->setFixedSize(220, 8);
    m_progressBar->setTextVisible(false);
    m_progressBar->setAccessibleName(tr("Progress"));
    m_cancelButton->setObjectName("cancel");
    m_cancelButton->setFixedHeight(22);
    m_cancelButton->setShortcut(Qt::Key_Escape);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(spacing::page, 0, spacing::page, 0);
    layout->setSpacing(spacing::wide);
    layout->addWidget(m_statusLabel, 1);
    layout->addWidget(m_progressBar);
    layout->addWidget(m_cancelButton);

    m_pollTimer.setInterval(50ms);
    m_announcementTimer.setInterval(8s);
    m_announcementTimer.setSingleShot(true);
    connect(&m_pollTimer, &QTimer::timeout, this, &ProgressStrip::updateStatus);
    connect(&m_announcementTimer, &QTimer::timeout, this, &ProgressStrip::updateStatus);
    connect(&jobs, &JobRunner::jobsChanged, this, &ProgressStrip::updateStatus);
    connect(m_cancelButton, &QPushButton::clicked, &jobs, &JobRunner::cancelAll);
    updateStatus();
}

void ProgressStrip::showAnnouncement(const QString& message) {
    m_announcement = message;
    m_announcementTimer.start();
    updateStatus();
}

void ProgressStrip::updateStatus() {
    const std::optional<JobRunner::Status> status = m_jobs.getStatus();
    if (!status) {
        m_pollTimer.stop();
    } else if (!m_pollTimer.isActive()) {
        m_pollTimer.start();
    }
    // Delay the progress bar, so that short jobs do not cause flicker.
    const bool isProgressVisible = status && (status->totalElapsed > 120ms || m_cancelButton->isVisible());
    m_progressBar->setVisible(isProgressVisible);
    m_cancelButton->setVisible(isProgressVisible);
    if (!isProgressVisible) {
        m_statusLabel->setText(m_announcementTimer.isActive() ? m_announcement : QString());
        return;
    }
    constexpr int stepCount = 1000;
    m_progressBar->setMaximum(status->fraction < 0 ? 0 : stepCount);
    m_progressBar->setValue(qRound(status->fraction * stepCount));
    QString text = status->stage + u'…';
    if (status->fraction > 0.02 && status->stageElapsed > 1s) {
        const int remainingSeconds = 1 + static_cast<int>(std::chrono::duration<double>(status->stageElapsed).count() *
                                                          (1 - status->fraction) / status->fraction);
        text += ' ' + (remainingSeconds < 90 ? tr("about %1 s left").arg(remainingSeconds)
                                             : tr("about %1 min left").arg((remainingSeconds + 30) / 60));
    }
    m_statusLabel->setText(text);
}

} // namespace tiescope
