
#include "ui/widgets/table_view.h"
#include "window_driver.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableWidget>

namespace tiescope {

namespace {

/// Imports `path` into `layer` of the open project, or of a new one at `projectPath` if none is open.
void importLayer(WindowDriver& driver, const QString& path, const QString& layer, const QString& projectPath) {
    driver.pressKey(Qt::Key_I);
    driver.selectFileInDialog(path);
    driver.findVisible<QLineEdit>("layer").setText(layer);
    driver.selectComboItem("unit", "Seconds");
    if (driver.workspace().getTiesData()) {
        driver.selectComboItem("destination", "Add to the open project");
    } else {
        driver.findVisible<QLineEdit>("project-path").setText(projectPath);
    }
    driver.saveScreenshot("import-layer", &driver.findVisible<QDialog>());
    driver.clickButton("import");
}

void checkRemovalOfThirdImport(const TemporaryProject& fixture, const QString& callsPath, const QString& textsPath) {
    WindowDriver driver;
    importLayer(driver, callsPath, "Calls", fixture.projectPath());
    importLayer(driver, textsPath, "texts", {});
    const PairValues before = fixture.computePairValues({}, "all");
    const QString fingerprint = fixture.loadTiesData().getLogSummary().fingerprint;
    const double personCount = driver.readDisplayedNumber("people");
    CHECK(before.begin()->second.contains("calls:total_duration"));
    CHECK(before.begin()->second.contains("texts:sent"));

    importLayer(driver, fixture.writeFile("wrong.csv", "time,from,to\n5,stranger,0\n"), "calls", {});
    CHECK(driver.readDisplayedNumber("people") == personCount + 1);
    driver.clickRow(driver.findVisible<QTableView>("imports"), 1);
    driver.saveScreenshot("layers");
    driver.clickButton("remove-import");
    CHECK(driver.readDisplayedNumber("people") == personCount);
    CHECK(fixture.computePairValues({}, "all") == before);
    CHECK(fixture.loadTiesData().getLogSummary().fingerprint == fingerprint);

    driver.pressKey(Qt::Key_Z);
    CHECK(driver.readDisplayedNumber("people") == personCount + 1);
    driver.pressKey(Qt::Key_Z);
    CHECK(fixture.loadTiesData().getLogSummary().fingerprint == fingerprint);
    driver.navigateToPage("pairs");
    driver.saveScreenshot("layers-pairs");
}

} // namespace

TEST_CASE("Calls and texts become two layers, and removing a wrong third import restores the results") {
    const TemporaryProject fixture;
    checkRemovalOfThirdImport(
        fixture, fixture.writeFile("calls.csv", "timestamp,caller,callee,duration\n10,0,1,60\n900,1,2,-1\n"),
        fixture.writeFile("sms.csv", "timestamp,sender,recipient\n20,1,0\n30,0,2\n"));
}

TEST_CASE("Copenhagen's calls and texts become two layers in the window", "[datasets]") {
    checkRemovalOfThirdImport({}, getDatasetPath("copenhagen/calls.csv"), getDatasetPath("copenhagen/sms.csv"));
}

TEST_CASE("Changing an import's columns replaces its rows, and several columns get a role at once") {
    const TemporaryProject fixture;
    const QString log = fixture.writeFile("log.csv", "time,from,to,witness\n1301061600,a,b,c\n1301161600,a,b,d\n");
    importLog(fixture.projectPath(), {log}, {}, {});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.clickRow(driver.findVisible<QTableView>("imports"), 0);
    driver.clickButton("change-import");
    const QHeaderView& header = *driver.findVisible<QTableWidget>().horizontalHeader();
    for (const auto& [section, modifier] : {std::pair{2, Qt::NoModifier}, {4, Qt::ShiftModifier}}) {
        QTest::mouseClick(header.viewport(), Qt::LeftButton, modifier,
                          {header.sectionViewportPosition(section) + 20, 8});
    }
    driver.findVisible<QComboBox>("role-3").setFocus();
    driver.selectComboItem("role-3", "Member");
    driver.saveScreenshot("import-members", &driver.findVisible<QDialog>());
    const QList<QLabel*> labels = driver.findVisible<QDialog>().findChildren<QLabel*>();
    CHECK(std::ranges::any_of(
        labels, [](const QLabel* label) { return label->text().contains("People: 4. Events: 2. Days: 2."); }));
    driver.clickButton("import");
    CHECK(fixture.loadTiesData().imports().size() == 1);
    CHECK(fixture.computePairValues().size() == 10);
}

TEST_CASE("Attributes are renamed in the window, and a copy of the project is saved") {
    const TemporaryProject fixture;
    fixture.importLogText(
        "1301061601 1 2 x x\n1301061602 1 3 x y\n1301061603 2 3 x y\n1301061604 2 4 x y\n1301061605 3 4 y y\n",
        {.shouldKeepAttributes = true});
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.clickButton("edit-attributes");
    driver.findVisible<QLineEdit>("attribute-name-1").setText("class");
    driver.saveScreenshot("attributes", &driver.findVisible<QDialog>());
    driver.clickButton("apply-attributes");
    driver.triggerAction("save-copy");
    driver.selectFileInDialog(fixture.filePath("copy.tiescope"));
    CHECK(TiesData(fixture.filePath("copy.tiescope"), {}).getFeatureKeys().contains("same_class"));
}

} // namespace tiescope
