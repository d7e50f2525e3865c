#include "core/project/sample.h"

#include "core/base/text.h"
#include "core/dyads/extraction/extraction.h"
#include "core/dyads/import/study_file.h"
#include "core/dyads/simulation/recording_simulator.h"
#include "core/ties/import/label_file.h"
#include "core/ties/import/log_import.h"
#include "core/ties/simulation/simulator.h"

#include <QDir>
#include <QTemporaryDir>

namespace tiescope {

namespace {

void createSampleProject(
    const QString& projectPath, const RunContext& context,
    const std::function<void(const QString& temporaryProjectPath, const QTemporaryDir& directory)>& populateProject) {
    // Build in a temporary directory next to `projectPath` and then rename, so that cancelling leaves no project file.
    const QTemporaryDir directory(projectPath + ".XXXXXX");
    if (!directory.isValid()) {
        throw Error({projectPath}, Text::tr("The project cannot be created: %1.").arg(directory.errorString()));
    }
    const QString temporaryProjectPath = directory.filePath("sample.tiescope");
    populateProject(temporaryProjectPath, directory);
    changeProject(temporaryProjectPath, context,
                  [](Project& transaction) { transaction.setProperty("origin", {{"simulated", true}}); });
    if (QFile file(temporaryProjectPath); !file.rename(projectPath)) {
        throw Error({projectPath}, Text::tr("The project cannot be created: %1.").arg(file.errorString()));
    }
}

} // namespace

void createTiesSample(const QString& projectPath, const RunContext& context) {
    createSampleProject(projectPath, context, [&](const QString& temporaryProjectPath, const QTemporaryDir& directory) {
        const SimulationFiles files{directory.filePath("simulated-matches.csv"),
                                    directory.filePath("simulated-survey.csv")};
        simulateMatchLog({}, files, context);
        importLog(temporaryProjectPath, {files.logPath}, {}, context);
        replaceSurvey(temporaryProjectPath, LabelFile(files.surveyPath, {}).readSurvey(context), context);
    });
}

void createStudySample(const QString& projectPath, const RunContext& context) {
    createSampleProject(
        projectPath, context, [&](const QString& temporaryProjectPath, const QTemporaryDir& /*directory*/) {
            const QFileInfo file(projectPath);
            const QString tablePath =
                simulateRecordings(file.dir().filePath(file.completeBaseName() + " recordings"), {}, context);
            storeStudy(temporaryProjectPath, StudyFile(tablePath, {}).read(context), context);
            extractFeatures(temporaryProjectPath, {}, context);
        });
}

} // namespace tiescope
