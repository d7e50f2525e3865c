#include "core/stats/ranking.h"
#include "core/ties/simulation/simulator.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSvgRenderer>

namespace tiescope {

namespace {

/// Counts the pairs with `label` whose `score` is at least `threshold`, independently of the page's threshold curve.
double countPairsAtOrAbove(const TiesData& data, const char* score, double threshold, Label label) {
    const PairTable& pairs = data.getLabelledPairs({}).table;
    const std::vector<double>& values = pairs.getColumn(requireFeature(getLogFeatures(), score));
    return static_cast<double>(std::ranges::count_if(makeIndexSequence(pairs.size()), [&](std::uint32_t row) {
        return values[row] >= threshold && pairs.labels[row] == label;
    }));
}

void checkConfusionCounts(WindowDriver& driver, const char* score) {
    const double threshold = driver.workspace().getThreshold().value.value_or(-1);
    CHECK(driver.readDisplayedNumber("true_positives") ==
          countPairsAtOrAbove(*driver.workspace().getTiesData(), score, threshold, Label::Friend));
    CHECK(driver.readDisplayedNumber("false_positives") ==
          countPairsAtOrAbove(*driver.workspace().getTiesData(), score, threshold, Label::NotFriend));
}

} // namespace

TEST_CASE("The GUI imports a log and labels, adjusts the threshold and exports figures and pairs") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 9000, .playerCount = 900},
                     {fixture.filePath("log.csv"), fixture.filePath("survey.csv")}, {});
    WindowDriver driver;
    driver.importLog(fixture.filePath("log.csv"), fixture.projectPath());
    CHECK(driver.readDisplayedNumber("events") == 9000);
    driver.navigateToPage("predictors");
    CHECK(driver.pageState() == Page::State::Empty);
    driver.saveScreenshot("empty");
    driver.importLabels(fixture.filePath("survey.csv"));
    REQUIRE(driver.pageState() == Page::State::Ready);

    driver.clickRow(*driver.findVisible<TableCard>("predictors").view(), 7);
    CHECK(driver.workspace().getThreshold().score == "assists");
    auto& slider = driver.findVisible<QSlider>();
    const int undoCount = driver.workspace().undoStack().count();
    driver.dragMouse(slider, {slider.width() / 4, 8}, {slider.width() / 2, 8});
    checkConfusionCounts(driver, "assists");
    CHECK(driver.workspace().undoStack().count() == undoCount + 1);
    const Threshold draggedThreshold = driver.workspace().getThreshold();
    QTest::keyClick(&slider, Qt::Key_Left);
    CHECK(driver.workspace().getThreshold().value < draggedThreshold.value);
    checkConfusionCounts(driver, "assists");
    driver.pressKey(Qt::Key_Z);
    CHECK(driver.workspace().getThreshold() == draggedThreshold);

    const FigureView& roc = *driver.findVisible<FigureCard>("curves").view();
    const Marker marker = roc.getZoomedFigure().marker.value_or(Marker());
    driver.dragMouse(*roc.canvas(), roc.mapToPixel(marker.x, marker.y.value_or(0)), roc.mapToPixel(0.1, 0.85));
    CHECK(driver.workspace().getThreshold().value < draggedThreshold.value);
    checkConfusionCounts(driver, "assists");

    for (const char* name : {"roc.pdf", "roc.svg", "roc.png"}) {
        driver.exportFigure("curves", fixture.filePath(name));
    }
    CHECK(readFileBytes(fixture.filePath("roc.pdf")).startsWith("%PDF"));
    CHECK(QSvgRenderer(fixture.filePath("roc.svg")).isValid());
    CHECK(QImage(fixture.filePath("roc.png")).width() == 1890);

    const double falseNegativeCount = driver.readDisplayedNumber("false_negatives");
    driver.clickButton("false_negatives");
    auto& pairs = driver.findVisible<QTableView>("pair-table");
    REQUIRE(pairs.model()->rowCount() == falseNegativeCount);
    driver.clickRow(pairs, 2);
    CHECK(driver.findVisible<TableCard>("pair").headingLabel()->text() ==
          pairs.model()->index(2, 0).data().toString() + " → " + pairs.model()->index(2, 1).data().toString());
    CHECK(driver.findVisible<QComboBox>("pair-label").currentText() == "Friend");
    driver.clickButton("export-pairs");
    driver.selectFileInDialog(fixture.filePath("missed.csv"));
    CHECK(readPairCsv(fixture.filePath("missed.csv")).size() == static_cast<std::size_t>(falseNegativeCount));
}

TEST_CASE("Cancel stops an import and leaves the open project unchanged") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,a,b\n");
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    // This write transaction blocks the import, so it is still running when Cancel is clicked.
    changeProject(fixture.projectPath(), {}, [&](Project& /*held*/) {
        driver.workspace().importLog(fixture.projectPath(),
                                     {fixture.writeFile("more.csv", "time,person,other\n1301061600,c,d\n")}, {},
                                     driver.workspace().makeFailureReporter());
        const auto* cancelButton = driver.window().findChild<QPushButton*>("cancel");
        WindowDriver::waitUntil([&] { return cancelButton->isVisible(); });
        driver.saveScreenshot("working");
        QTest::mouseClick(&driver.findVisible<QPushButton>("cancel"), Qt::LeftButton);
        WindowDriver::waitUntil([&] { return !cancelButton->isVisible(); });
    });
    CHECK(driver.findVisible<QLabel>("status").text().startsWith("Cancelled"));
    CHECK(driver.readDisplayedNumber("people") == 2);
    CHECK(fixture.loadTiesData().getLogSummary().personCount == 2);
}

TEST_CASE("Settings and label imports can be undone, and reopening a project restores its view state") {
    const TemporaryProject fixture;
    fixture.importSimulatedLog(3000, 400, 40);
    {
        WindowDriver driver;
        driver.openProject(fixture.projectPath());
        driver.navigateToPage("data");
        driver.selectComboItem("bin", "1h");
        CHECK(fixture.loadTiesData().settings().binWidth == oneHour);
        driver.importLabels(fixture.writeFile("few.csv", "person,other\nAmberAnt1,nobody\n"));
        CHECK(driver.readDisplayedNumber("friends") == 0);
        driver.pressKey(Qt::Key_Z);
        CHECK(driver.readDisplayedNumber("respondents") > 30);
        driver.pressKey(Qt::Key_Z);
        CHECK(fixture.loadTiesData().settings() == TiesSettings());
        CHECK(driver.findVisible<QComboBox>("bin").currentText() == "10m");
        driver.navigateToPage("predictors");
        driver.workspace().setThreshold({"betrayals", 2});
    }
    WindowDriver driver;
    driver.clickButton("go-start");
    driver.openProject(fixture.projectPath());
    CHECK(driver.findVisible<Page>().descriptor().key == "predictors");
    CHECK(driver.workspace().getThreshold() == Threshold{"betrayals", 2});
    checkConfusionCounts(driver, "betrayals");
}

TEST_CASE("The import dialog prompts for ambiguous dates and offers to skip bad rows") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.window().openFiles({getTestDataPath("refused/ambiguous-dates.csv")});
    driver.waitUntilIdle();
    CHECK(driver.findVisible<Banner>().text().contains("3 April 2011"));
    CHECK(!driver.findVisible<QPushButton>("import").isEnabled());
    driver.saveScreenshot("import-question", &driver.findVisible<QDialog>());
    driver.selectComboItem("dates", "Month first");
    driver.selectComboItem("role-1", "Place");
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.clickButton("import");
    CHECK(driver.findVisible<QLabel>("first_time").text() == "2011-03-04 20:00:00");
    CHECK(driver.findVisible<QLabel>("shape").text() == "check-ins");

    driver.window().openFiles({getTestDataPath("refused/bad-time-on-line-18.csv")});
    driver.waitUntilIdle();
    driver.findVisible<QLineEdit>("project-path").setText(fixture.filePath("second.tiescope"));
    driver.clickButton("import");
    CHECK(driver.findVisible<Banner>().text().contains("line 18"));
    driver.clickButton("skip-bad-rows");
    driver.clickButton("import");
    CHECK(driver.readDisplayedNumber("bad") == 1);
}

TEST_CASE("The import dialog asks for the sheet of a workbook, and the pairs are exported as one") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.window().openFiles({getTestDataPath("formats/two-seasons.xlsx")});
    driver.waitUntilIdle();
    CHECK(driver.findVisible<Banner>().text().contains("Spring, Autumn"));
    CHECK(!driver.findVisible<QPushButton>("import").isEnabled());
    driver.saveScreenshot("import-sheet-question", &driver.findVisible<QDialog>());
    driver.selectComboItem("sheet", "Autumn");
    driver.saveScreenshot("import-sheet", &driver.findVisible<QDialog>());
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.clickButton("import");
    CHECK(driver.readDisplayedNumber("events") == 7);

    driver.navigateToPage("pairs");
    driver.clickButton("export-pairs");
    driver.selectFileInDialog(fixture.filePath("pairs.xlsx"));
    CHECK(readFileBytes(fixture.filePath("pairs.xlsx")).startsWith("PK"));
}

TEST_CASE("Pairs can be searched and sorted and their ids stay plain text") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.importLog(getTestDataPath("awkward-names.csv"), fixture.projectPath());
    driver.navigateToPage("pairs");
    auto& table = driver.findVisible<QTableView>("pair-table");
    CHECK(table.model()->rowCount() == 30);
    QTest::keyClicks(&driver.findVisible<QLineEdit>("pair-search"), "<B>");
    WindowDriver::waitUntil([&] { return table.model()->rowCount() == 5; });
    table.horizontalHeader()->setSortIndicator(1, Qt::DescendingOrder);
    driver.waitUntilIdle();
    CHECK(driver.findVisible<TableCard>("pair").headingLabel()->text() == "<b>x</b> & y → 🎮 Zoë");
    CHECK(driver.findVisible<TableCard>("pair").headingLabel()->textFormat() == Qt::PlainText);
    CHECK(table.model()->index(0, 0).data(Qt::ToolTipRole).toString().contains("&lt;b&gt;"));
    driver.saveScreenshot("awkward");
}

TEST_CASE("Opening a non-project file shows an error that persists across pages") {
    WindowDriver driver;
    driver.openProject(getTestDataPath("clean.csv"));
    CHECK(driver.findVisible<Banner>("error-banner").text().contains("not a Tiescope project"));
    driver.navigateToPage("pairs");
    CHECK(driver.pageState() == Page::State::Empty);
    CHECK(driver.findVisible<Banner>("error-banner").isVisible());
}

TEST_CASE("The high school data set imports in the GUI with default options", "[datasets]") {
    const QJsonObject expected = loadExpectedValues("highschool2013.json");
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.importLog(getDatasetPath("highschool2013/High-School_data_2013.csv.gz"), fixture.projectPath());
    driver.importLabels(getDatasetPath("highschool2013/Friendship-network_data_2013.csv"));
    for (const char* key : {"people", "events", "respondents", "labelled_pairs", "friends", "friends_never_met"}) {
        CHECK(driver.readDisplayedNumber(key) == expected[key].toDouble());
    }
    for (const Page* page : driver.window().findChildren<Page*>()) {
        driver.navigateToPage(page->descriptor().key);
        driver.saveScreenshot("school-" + page->descriptor().key);
    }
    driver.navigateToPage("predictors");
    const Table& table = driver.findVisible<TableCard>("predictors").model()->table();
    for (const QString& name : expected["features"].toObject().keys()) {
        CHECK(getNumericValue(table, name, "coefficient") ==
              Approx(expected["features"][name]["coefficient"].toDouble()).epsilon(1e-6));
    }
}

} // namespace tiescope
