#include "core/ties/simulation/simulator.h"
#include "ui/pages/pair_inspector.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QComboBox>
#include <QSplitter>

namespace tiescope {

TEST_CASE("An unlabelled log yields a network, and its most uncertain pairs can be labelled") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 8000, .playerCount = 600, .dayCount = 14}, {fixture.filePath("log.csv")}, {});
    WindowDriver driver;
    driver.importLog(fixture.filePath("log.csv"), fixture.projectPath());
    driver.navigateToPage("network");
    CHECK(driver.findVisible<QComboBox>("network-score").currentText() == "Pretrained");
    CHECK(driver.readDisplayedNumber("edges") > 100);
    CHECK(driver.findVisible<Banner>().text().contains("Without labels"));
    driver.saveScreenshot("network-unlabelled");
    for (const char* page : {"history", "sensitivity", "pairs"}) {
        driver.navigateToPage(page);
        CHECK(driver.pageState() == Page::State::Ready);
        driver.saveScreenshot(QString(page) + "-unlabelled");
    }

    driver.selectComboItem("pair-filter", "To label: most uncertain first");
    const SelectedPair firstPair = driver.workspace().getSelectedPair().value_or(SelectedPair());
    driver.selectComboItem("pair-label", "Friend");
    CHECK(driver.workspace().getTiesData()->labelEdits() ==
          std::vector<LabelEdit>{{firstPair.person, firstPair.other, true}});
    CHECK(driver.workspace().getSelectedPair() != firstPair);
    CHECK(driver.findVisible<QComboBox>("pair-filter").currentIndex() == 1);
    driver.pressKey(Qt::Key_N, Qt::AltModifier);
    CHECK(driver.workspace().getTiesData()->labelEdits().size() == 2);
    driver.saveScreenshot("labelling");
    driver.pressKey(Qt::Key_Z);
    driver.pressKey(Qt::Key_Z);
    CHECK(!driver.workspace().getTiesData()->hasLabels());
}

TEST_CASE("A model with attributes is explained, saved and applied, and settings are compared") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(4000, 400, 200);
    const TiesData data = fixture.loadTiesData();
    std::string peopleCsv = "id,Clan\n";
    for (std::size_t person = 0; person < data.getPersonNames({}).size(); ++person) {
        peopleCsv += std::string(data.getPersonNames({})[person]) + (person % 3 == 0 ? ",red\n" : ",blue\n");
    }
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("data");
    driver.window().findChild<QAction*>("import-people")->trigger();
    driver.selectFileInDialog(fixture.writeFile("people.csv", peopleCsv));
    driver.saveScreenshot("import-people", &driver.findVisible<QDialog>());
    driver.clickButton("import");
    driver.saveScreenshot("data-attributes");
    driver.navigateToPage("pairs");
    CHECK(driver.findVisible<QLabel>("story").text().contains("probability of friendship"));
    CHECK(std::holds_alternative<double>(
        getTableCell(driver.findVisible<TableCard>("pair").model()->table(), "same_clan", "contribution")));
    driver.saveScreenshot("pairs-explained");

    driver.navigateToPage("predictors");
    driver.clickButton("save-tie-model");
    driver.selectFileInDialog(fixture.filePath("model.json"));
    driver.navigateToPage("network");
    driver.selectComboItem("network-score", "Apply a saved model…");
    driver.selectFileInDialog(fixture.filePath("model.json"));
    CHECK(driver.findVisible<QComboBox>("network-score").currentText() == "Saved model");
    driver.selectComboItem("colouring", "By Clan");
    CHECK(driver.findVisible<FigureCard>("network").view()->getZoomedFigure().caption.contains("Clan"));
    driver.saveScreenshot("network-attribute");

    driver.navigateToPage("sensitivity");
    driver.saveScreenshot("sensitivity");
    const Table comparisonTable = driver.findVisible<TableCard>("settings-compared").model()->table();
    driver.clickRow(*driver.findVisible<TableCard>("settings-compared").view(), 4);
    driver.clickButton("use-settings");
    CHECK(driver.workspace().getTiesData()->settings().binWidth == oneHour);
    driver.navigateToPage("predictors");
    CHECK(getNumericValue(driver.findVisible<TableCard>("predictors").model()->table(), "combined", "auc") ==
          std::get<double>(comparisonTable.getCell(4, "auc_combined")));
}

} // namespace tiescope
