#include "core/project/project_commands.h"
#include "tests/support/fixtures.h"

namespace tiescope {

TEST_CASE("The undo command restores the previous state, and its own undo command redoes the change") {
    const TemporaryProject scratch;
    scratch.importLogText("time,person,other\n1301061600,a,b\n1301061700,a,c\n");
    scratch.importLabelText("person,other\na,b\n");
    const auto readState = [&] { return toJson(Report{.provenance = scratch.loadTiesData().makeProvenance()}); };

    for (const ProjectCommand& command :
         {makeEditLabelCommand("a", "c", Label::Friend), makeChangeSettingsCommand({.binWidth = oneHour}),
          makeImportLabelsCommand(scratch.writeFile("other.csv", "person,other\na,c\n"), {}),
          makeImportAttributesCommand({scratch.writeFile("people.csv", "id,class\na,x\nb,x\n")}, {}, false)}) {
        const auto executeAndInvert = [&](const ProjectCommand& next) {
            return executeCommand(scratch.projectPath(), next, {}).undoCommand.value_or(ProjectCommand());
        };
        const QJsonObject stateBefore = readState();
        const ProjectCommand undoCommand = executeAndInvert(command);
        const QJsonObject stateAfter = readState();
        CHECK(stateAfter != stateBefore);
        const ProjectCommand redoCommand = executeAndInvert(undoCommand);
        CHECK(readState() == stateBefore);
        executeAndInvert(redoCommand);
        CHECK(readState() == stateAfter);
    }
}

} // namespace tiescope
