#include "core/base/random.h"
#include "core/project/sample.h"
#include "window_driver.h"

#include <QTableView>
#include <QTest>

namespace tiescope {

TEST_CASE("Closing the window or opening another project is safe during any job") {
    const TemporaryProject largeProject;
    largeProject.importSimulatedLog(12'000, 1200, 60);
    const TemporaryProject smallProject;
    importLog(smallProject.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    createStudySample(largeProject.filePath("study.tiescope"), {});
    Random random(1);

    for (const QString job : {"data", "pairs", "predictors", "history", "tree", "network", "sensitivity", "study",
                              "models", "import", "extract"}) {
        for (const bool shouldClose : {true, false}) {
            CAPTURE(job, shouldClose);
            WindowDriver driver;
            Workspace& workspace = driver.workspace();
            workspace.openProject(QStringList{"study", "models", "extract"}.contains(job)
                                      ? largeProject.filePath("study.tiescope")
                                      : largeProject.projectPath());
            WindowDriver::waitUntil([&] { return workspace.getTiesData() != nullptr; });
            if (job == "import") {
                workspace.importLog(largeProject.filePath(shouldClose ? "a.tiescope" : "b.tiescope"),
                                    {largeProject.filePath("log.csv")}, {}, workspace.makeFailureReporter());
            } else if (job == "extract") {
                workspace.extractFeatures({});
            } else {
                driver.findVisible<QAbstractButton>("go-" + job).click();
            }
            QTest::qWait(static_cast<int>(random.nextIntegerBelow(40)));
            if (!shouldClose) {
                workspace.openProject(smallProject.projectPath());
                driver.waitUntilIdle();
                driver.navigateToPage("data");
                CHECK(driver.readDisplayedNumber("people") ==
                      static_cast<double>(smallProject.loadTiesData().getLogSummary().personCount));
            }
        }
    }
    CHECK(largeProject.loadTiesData().getLogSummary().eventCount == 12'000);
}

TEST_CASE("A file copy of an open, idle project contains all changes") {
    const TemporaryProject fixture;
    importLog(fixture.projectPath(), {getTestDataPath("clean.csv")}, {}, {});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.workspace().editLabel({"ana", "506"}, Label::Friend);
    driver.waitUntilIdle();
    const TemporaryProject copy;
    REQUIRE(QFile::copy(fixture.projectPath(), copy.projectPath()));
    CHECK(copy.loadTiesData().labelEdits().size() == 1);
    CHECK(copy.computePairValues() == fixture.computePairValues());
}

TEST_CASE("Excluded rows can be viewed and exported") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.importLog(fixture.writeFile("log.csv", "time,from,to\n1301061600,a,b\n1301061700,a,a\n1301061800,,b\n"),
                     fixture.projectPath());
    driver.clickButton("show-left-out");
    driver.saveScreenshot("left-out", &driver.findVisible<QDialog>());
    CHECK(driver.findVisible<TableCard>("left-out").model()->rowCount() == 2);
    driver.clickButton("export-left-out");
    driver.selectFileInDialog(fixture.filePath("left.csv"));
    CHECK(readFileBytes(fixture.filePath("left.csv")).contains("log.csv,3,,Contact with oneself,\"1301061700,a,a\""));
}

} // namespace tiescope
