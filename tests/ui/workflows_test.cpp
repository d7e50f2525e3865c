#include "core/dyads/simulation/recording_simulator.h"
#include "core/ties/simulation/simulator.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTest>
#include <QTextBrowser>

#include <set>

namespace tiescope {

namespace {

void runLabelledTiesWorkflow(const TemporaryProject& fixture, const QString& log, const QString& survey,
                             const QString& attributes) {
    WindowDriver driver;
    driver.window().openFiles({attributes, log, survey});
    driver.waitUntilIdle();
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    for (const char* file : {"log", "labels", "people"}) {
        driver.saveScreenshot(QString("import-in-turn-") + file, &driver.findVisible<QDialog>());
        driver.clickButton("import");
    }
    CHECK(driver.workspace().getTiesData()->hasAttributes());

    driver.navigateToPage("predictors");
    driver.exportFigure("curves", fixture.filePath("roc.pdf"));
    CHECK(readFileBytes(fixture.filePath("roc.pdf")).startsWith("%PDF"));
    driver.navigateToPage("network");
    driver.selectComboItem("colouring", driver.findVisible<QComboBox>("colouring").itemText(1));
    driver.saveScreenshot("network-by-attribute");
    CHECK(driver.findVisible<FigureCard>("network").view()->getZoomedFigure().series.size() > 2);
    driver.triggerAction("export-graphml");
    driver.selectFileInDialog(fixture.filePath("ties.graphml"));
    CHECK(driver.readDisplayedNumber("edges") > 100);
    CHECK(readFileBytes(fixture.filePath("ties.graphml")).count("<data key=\"a0\">") > 50);
    CHECK(readFileBytes(fixture.filePath("ties.graphml")).count("<edge ") == driver.readDisplayedNumber("edges"));
}

void runUnlabelledTiesWorkflow(WindowDriver& driver, const TemporaryProject& fixture) {
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.clickButton("import");
    driver.navigateToPage("network");
    driver.saveScreenshot("without-labels");
    driver.triggerAction("export-graphml");
    driver.selectFileInDialog(fixture.filePath("ties.graphml"));
    CHECK(driver.readDisplayedNumber("edges") > 50);
    CHECK(readFileBytes(fixture.filePath("ties.graphml")).count("<edge ") == driver.readDisplayedNumber("edges"));
}

void dropFileOnWindow(WindowDriver& driver, const QString& file) {
    QMimeData mimeData;
    mimeData.setUrls({QUrl::fromLocalFile(file)});
    QDragEnterEvent dragEnterEvent({600, 400}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
    QDropEvent dropEvent({600, 400}, Qt::CopyAction, &mimeData, Qt::LeftButton, {});
    QCoreApplication::sendEvent(&driver.window(), &dragEnterEvent);
    QCoreApplication::sendEvent(&driver.window(), &dropEvent);
    driver.waitUntilIdle();
}

} // namespace

TEST_CASE("A log, a survey and attributes are imported and exported as a figure and GraphML") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 9000, .playerCount = 900},
                     {fixture.filePath("log.csv"), fixture.filePath("survey.csv")}, {});
    std::set<QByteArray> rows;
    for (const QByteArray& line : readFileBytes(fixture.filePath("survey.csv")).trimmed().split('\n').mid(1)) {
        const QByteArray id = line.split(',').front();
        rows.insert(id + ',' + id.left(1) + '\n');
    }
    const QByteArray attributes = "id,group\n" + QByteArrayList(rows.begin(), rows.end()).join();
    runLabelledTiesWorkflow(fixture, fixture.filePath("log.csv"), fixture.filePath("survey.csv"),
                            fixture.writeFile("people.csv", attributes.toStdString()));
}

TEST_CASE("The high school dataset is imported and exported as a figure and GraphML", "[datasets]") {
    runLabelledTiesWorkflow(TemporaryProject(), getDatasetPath("highschool2013/High-School_data_2013.csv.gz"),
                            getDatasetPath("highschool2013/Friendship-network_data_2013.csv"),
                            getDatasetPath("highschool2013/metadata_2013.txt"));
}

TEST_CASE("A log dropped on the window is imported and exported as GraphML") {
    const TemporaryProject fixture;
    simulateMatchLog({.eventCount = 9000, .playerCount = 900}, {fixture.filePath("log.csv")}, {});
    WindowDriver driver;
    dropFileOnWindow(driver, fixture.filePath("log.csv"));
    runUnlabelledTiesWorkflow(driver, fixture);
}

TEST_CASE("The Copenhagen dataset is exported as GraphML without labels", "[datasets]") {
    const TemporaryProject fixture;
    WindowDriver driver;
    dropFileOnWindow(driver, getDatasetPath("copenhagen/sms.csv"));
    driver.saveScreenshot("copenhagen-question", &driver.findVisible<QDialog>());
    driver.selectComboItem("unit", "Seconds");
    runUnlabelledTiesWorkflow(driver, fixture);
}

TEST_CASE("Recordings are evaluated and exported as a report, and model choices persist") {
    const TemporaryProject fixture;
    {
        WindowDriver driver;
        dropFileOnWindow(driver, simulateRecordings(fixture.filePath("study"), {.dyadCount = 10}, {}));
        driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
        driver.clickButton("import");
        QTest::mouseClick(driver.findVisible<Banner>("next-step").findChild<QPushButton*>(), Qt::LeftButton);
        driver.waitUntilIdle();
        driver.navigateToPage("models");
        driver.triggerAction("model-svm");
        driver.selectComboItem("task", "Predict high or low");
        driver.triggerAction("use-pseudonyms");
        driver.pressKey(Qt::Key_R);
        driver.selectFileInDialog(fixture.filePath("report.html"));

        const QString html = readFileBytes(fixture.filePath("report.html"));
        const Table& results = driver.findVisible<TableCard>("results").model()->table();
        CHECK(html.contains(formatCell(getTableCell(results, "All", "score"), Format::Score)));
        CHECK(html.contains(driver.workspace().getPseudonyms().pseudonymize("p01")));
        CHECK(html.count("<figure") >= 6);
        CHECK(!html.contains(">p01<"));
        CHECK(!html.contains(">svm<"));
    }
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    CHECK(driver.findVisible<QComboBox>("task").currentIndex() == 1);
    CHECK(driver.findVisible<TableCard>("results").model()->rowCount() == 11);
    CHECK(driver.workspace().getPseudonyms().isEnabled());
}

TEST_CASE("The manual opens and resolves relative links") {
    WindowDriver driver;
    driver.pressKey(Qt::Key_F1, Qt::NoModifier);
    auto& manual = driver.findVisible<QTextBrowser>();
    manual.setSource(QUrl("docs/tutorial-ties.md"));
    driver.saveScreenshot("manual", manual.window());
    CHECK(manual.toPlainText().startsWith("Tutorial"));
}

TEST_CASE("The SQL page runs queries, rejects writes, exports with pseudonyms and restores the query") {
    const TemporaryProject fixture;
    fixture.importLogText("time,person,other\n1301061600,ana,bo\n1301061700,ana,cy\n");
    const QString sql = "SELECT person, count(*) AS calls FROM log GROUP BY 1";
    {
        WindowDriver driver;
        driver.openProject(fixture.projectPath());
        driver.pressKey(Qt::Key_E);
        const QAbstractItemModel& result = *driver.findVisible<QTableView>("query-result").model();
        CHECK(result.rowCount() == 2);
        driver.findVisible<QPlainTextEdit>().setPlainText("DELETE FROM log");
        driver.clickButton("run-query");
        CHECK(driver.findVisible<Banner>("query-problem").text().contains("only read"));

        driver.findVisible<QPlainTextEdit>().setPlainText(sql);
        driver.pressKey(Qt::Key_Return);
        CHECK(result.index(0, 0).data() == "ana");
        driver.triggerAction("use-pseudonyms");
        driver.clickButton("export-query");
        driver.selectFileInDialog(fixture.filePath("calls.csv"));
        CHECK(readFileBytes(fixture.filePath("calls.csv")) ==
              "person,calls\n" + driver.workspace().getPseudonyms().pseudonymize("ana").toUtf8() + ",2\n");

        driver.navigateToPage("pairs");
        driver.exportFigure("timeline", fixture.filePath("timeline.svg"));
        CHECK(readFileBytes(fixture.filePath("timeline.svg"))
                  .contains(driver.workspace().getPseudonyms().pseudonymize("ana").toUtf8()));
        CHECK(!readFileBytes(fixture.filePath("timeline.svg")).contains(">ana<"));
        driver.navigateToPage("sql");
    }
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    CHECK(driver.findVisible<QPlainTextEdit>().toPlainText() == sql);
}

} // namespace tiescope
