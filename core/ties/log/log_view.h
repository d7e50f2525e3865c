#pragma once

#include "core/ties/log/log_summary.h"

namespace tiescope {

/// One state of a project's log under one set of settings: all that the pair engine and SQL know of a project. It is
/// a value and holds no rows. Every read throws Error if another program has replaced the log since.
class LogView {
public:
    LogView(QString projectPath, LogSummary summary, TiesSettings settings)
        : m_projectPath(std::move(projectPath)), m_summary(std::move(summary)), m_settings(std::move(settings)) {}

    [[nodiscard]] const QString& projectPath() const { return m_projectPath; }
    [[nodiscard]] const LogSummary& summary() const { return m_summary; }
    [[nodiscard]] const TiesSettings& settings() const { return m_settings; }

    /// Returns the view of one of this view's layers. It keeps all people and their PersonIds.
    [[nodiscard]] LogView selectLayer(std::size_t layerIndex) const;

    /// Empty, or after selectLayer() a text that keeps the names of the layer's cached results apart.
    [[nodiscard]] const QString& resultNamePrefix() const { return m_resultNamePrefix; }

    /// Identifies the program version, the rows and the settings. It is part of the key of every cached result.
    [[nodiscard]] QString computeInputHash() const;

    /// Calls `read` inside one read transaction in which the project still holds this log.
    void readInTransaction(const RunContext& context, const std::function<void(const Project&)>& read) const;

    /// Returns the ids in byte order, indexed by PersonId. Throws Error if they are corrupt.
    [[nodiscard]] StringList readPersonNames(const RunContext& context) const;

private:
    QString m_projectPath;
    LogSummary m_summary;
    TiesSettings m_settings;
    QString m_resultNamePrefix;
};

/// Returns the error that reports that another program has changed the project.
Error makeConflictError(const QString& projectPath);

} // namespace tiescope
