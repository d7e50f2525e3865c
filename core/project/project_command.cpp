#include "core/project/project_command.h"

#include <QFile>

namespace tiescope {

CommandResult executeCommand(const QString& projectPath, const ProjectCommand& command, const RunContext& context,
                             const TiesData* loadedSnapshot) {
    CommandTarget target{.projectPath = projectPath};
    if (!command.canCreateProject || QFile::exists(projectPath)) {
        target.snapshot = std::make_shared<const TiesData>(projectPath, context, loadedSnapshot);
        if (!command.verifiesLogItself) {
            target.snapshot->verifyLog(context);
        }
    }
    CommandResult result = command.applyChange(target, context);
    result.previousSnapshot = target.snapshot;
    return result;
}

} // namespace tiescope
