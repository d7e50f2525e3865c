#include "core/dyads/import/study_file.h"
#include "core/ties/analyses/network_analysis.h"
#include "ui/widgets/widget_factories.h"
#include "window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QSignalSpy>

#include <SQLiteCpp/SQLiteCpp.h>

#include <format>
#include <latch>

namespace tiescope {

TEST_CASE("The GUI's default network matches the CLI's with informative and uninformative labels") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(4000, 300, 100);
    if (GENERATE(false, true)) {
        const QByteArrayList rows = readFileBytes(fixture.filePath("labels.csv")).split('\n');
        fixture.importLabelText(rows.first(2).join('\n').toStdString());
    }
    const Report expected = inferNetwork(fixture.loadTiesData(), {}, {});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("network");
    CHECK(driver.readDisplayedNumber("edges") == getNumericValue(expected, "edges"));
    CHECK(driver.findVisible<QComboBox>("network-score").currentData().toString() ==
          expected.getField("score").formatValue());
    CHECK(driver.findVisible<ElidedLabel>("agreement")
              .text()
              .contains("F1 keeping all " + expected.getField("f1_keep_all").formatValue()));
}

TEST_CASE("The GUI assigns dates with a UTC offset to days in that offset") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.importLog(
        fixture.writeFile("log.csv", "time,from,to\n2024-01-10T15:50-08:00,a,b\n2024-01-10T16:10-08:00,a,b\n"),
        fixture.projectPath());
    CHECK(driver.readDisplayedNumber("days") == 1);
    CHECK(driver.findVisible<QComboBox>("time-zone").currentText() == "UTC-08:00");
}

TEST_CASE("A network exported with pseudonyms has no identifying attribute in its legend") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a,b\n1301061700,b,c\n");
    replaceAttributes(fixture.projectPath(),
                      {.names = {"name"}, .personIds = {"a", "b", "c"}, .values = {{"Zorro", "Zorro", "Diego"}}}, {});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.workspace().setThreshold({"pair_frequency", 1});
    driver.navigateToPage("network");
    driver.selectComboItem("colouring", "By name");
    driver.exportFigure("network", fixture.filePath("real.svg"));
    driver.triggerAction("use-pseudonyms");
    driver.exportFigure("network", fixture.filePath("pseudonymous.svg"));
    CHECK(readFileBytes(fixture.filePath("real.svg")).contains("Zorro"));
    CHECK(!readFileBytes(fixture.filePath("pseudonymous.svg")).contains("Zorro"));
}

TEST_CASE("The GUI does not write to a corrupt project") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(300, 100, 20);
    SQLite::Database(fixture.projectPath().toStdString(), SQLite::OPEN_READWRITE)
        .exec("UPDATE log_chunks SET columns = substr(columns, 1, 999)");
    const QByteArray before = readFileBytes(fixture.projectPath());
    {
        Workspace workspace;
        const QSignalSpy failures(&workspace, &Workspace::errorOccurred);
        workspace.openProject(fixture.projectPath());
        WindowDriver::waitUntil([&] { return workspace.jobs().isIdle(); });
        workspace.editLabel({"a", "b"}, Label::Friend);
        workspace.changeSettings({.binWidth = oneHour});
        workspace.importLabels(fixture.filePath("labels.csv"), {}, workspace.makeFailureReporter());
        workspace.setViewValue("page", "pairs");
        WindowDriver::waitUntil([&] { return workspace.jobs().isIdle(); });
        CHECK(failures.size() == 3);
    }
    CHECK((readFileBytes(fixture.projectPath()) == before));
}

TEST_CASE("A change that is cancelled after its commit is shown, and not reported as undone") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a,b\n");
    // A large study prolongs the reload after the commit, so the cancellation arrives during the reload.
    std::string study = "dyad,person,affiliation,Age\n";
    for (int row = 0; row < 60'000; ++row) {
        study += std::format("d{},p{},{},{}\n", row / 2, row, row % 7, 20 + row % 9);
    }
    storeStudy(fixture.projectPath(), StudyFile(fixture.writeFile("study.csv", study), {}).read({}), {});

    Workspace workspace;
    workspace.openProject(fixture.projectPath());
    WindowDriver::waitUntil([&] { return workspace.jobs().isIdle(); });
    const QSignalSpy announcements(&workspace, &Workspace::statusMessagePosted);
    workspace.editLabel({"a", "b"}, Label::Friend);
    WindowDriver::waitUntil([&] { return !fixture.loadTiesData().labelEdits().empty(); });
    workspace.jobs().cancelAll();
    WindowDriver::waitUntil([&] { return workspace.jobs().isIdle(); });
    CHECK(announcements.isEmpty());
    CHECK(workspace.getTiesData()->labelEdits().size() == 1);
}

TEST_CASE("GUI jobs share one memory limit") {
    JobRunner jobs;
    std::latch reservedLatch(1);
    std::latch finishLatch(1);
    int refusalCount = 0;
    const auto startReservingJob = [&](const std::function<void()>& before, const std::function<void()>& after) {
        jobs.startJob(
            JobRunner::Kind::Query, {},
            [before, after](const RunContext& context) {
                before();
                const auto finishGuard = qScopeGuard(after);
                context.requireMemory(context.memoryBudget / 3 * 2);
                return nullptr;
            },
            [&](const std::optional<Error>& /*error*/) { ++refusalCount; });
    };
    startReservingJob([] {},
                      [&] {
                          reservedLatch.count_down();
                          finishLatch.wait();
                      });
    startReservingJob([&] { reservedLatch.wait(); }, [&] { finishLatch.count_down(); });
    WindowDriver::waitUntil([&] { return jobs.isIdle(); });
    CHECK(refusalCount == 1);

    startReservingJob([] {}, [] {});
    WindowDriver::waitUntil([&] { return jobs.isIdle(); });
    CHECK(refusalCount == 1);
}

} // namespace tiescope
