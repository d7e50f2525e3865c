#pragma once

#include "core/ties/dataset/ties_data.h"

namespace tiescope {

struct CommandResult;

/// The project that a command changes.
struct CommandTarget {
    QString projectPath;
    /// Its state before the change. Null only if the file does not exist and the command may create it.
    std::shared_ptr<const TiesData> snapshot;
};

/// One change to a project. The window and the command line make all their changes through executeCommand().
struct ProjectCommand {
    /// Commits the change. Throws Error or Cancelled, after which the project is unchanged unless the command says so.
    std::function<CommandResult(const CommandTarget& target, const RunContext& context)> applyChange;
    bool canCreateProject = false;
    bool verifiesLogItself = false; ///< The change itself detects a corrupt log, so that no verification precedes it.
};

struct CommandResult {
    Report report;
    std::optional<ProjectCommand> undoCommand; ///< Restores the previous state, and returns the redo command.
    /// The state before the change, if there was one. As `previous` of the next TiesData, it spares loading the log
    /// again.
    std::shared_ptr<const TiesData> previousSnapshot;
};

/// Verifies the project, so that nothing is written to a corrupt one, and applies `command`. `loadedSnapshot` is null,
/// or an earlier state of the same project whose cached results may be reused.
CommandResult executeCommand(const QString& projectPath, const ProjectCommand& command, const RunContext& context,
                             const TiesData* loadedSnapshot = nullptr);

} // namespace tiescope
