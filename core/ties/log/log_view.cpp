#include "core/ties/log/log_view.h"

#include "core/base/text.h"
#include "core/ties/log/stored_people.h"

namespace tiescope {

LogView LogView::selectLayer(std::size_t layerIndex) const {
    LogView view = *this;
    view.m_summary = m_summary.selectLayer(layerIndex);
    view.m_resultNamePrefix += QString("layer%1-").arg(layerIndex + 1);
    return view;
}

QString LogView::computeInputHash() const {
    return QStringList{getApplicationVersion(), m_summary.fingerprint, formatDuration(m_settings.binWidth),
                       m_settings.formatMaxLag(), m_settings.timeZone}
        .join(' ');
}

void LogView::readInTransaction(const RunContext& context, const std::function<void(const Project&)>& read) const {
    readProject(m_projectPath, context, [&](const Project& transaction) {
        if (readLogSummary(transaction).value_or(LogSummary()).fingerprint != m_summary.fingerprint) {
            throw makeConflictError(m_projectPath);
        }
        read(transaction);
    });
}

StringList LogView::readPersonNames(const RunContext& context) const {
    StringList names;
    readInTransaction(context, [&](const Project& transaction) {
        names = tiescope::readPersonNames(transaction, m_summary, context);
    });
    return names;
}

Error makeConflictError(const QString& projectPath) {
    return {{projectPath}, Text::tr("Another program has changed the project. Open it again.")};
}

} // namespace tiescope
