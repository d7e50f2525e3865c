#include "tests/support/recordings.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QDir>
#include <QLineEdit>
#include <QPushButton>
#include <QSlider>
#include <QSpinBox>
#include <QTabBar>

namespace tiescope {

TEST_CASE("The sample study's results appear as they finish") {
    WindowDriver driver;
    driver.clickButton("start-sample-study");
    CHECK(driver.readDisplayedNumber("feature_count") == 75 + 11);
    driver.clickRow(*driver.findVisible<TableCard>("streams").view(), 5);
    CHECK(driver.findVisible<FigureCard>("timeline").view()->getZoomedFigure().y.ticks.size() == 9);
    CHECK(driver.findVisible<FigureCard>("timeline").view()->getZoomedFigure().y.ticks.front().personId == "p05");

    QTest::mouseClick(&driver.findVisible<QAbstractButton>("go-models"), Qt::LeftButton);
    WindowDriver::waitUntil([&] { return driver.pageState() == Page::State::Ready; });
    const TableModel& results = *driver.findVisible<TableCard>("results").model();
    CHECK(results.rowCount() < 22);
    driver.waitUntilIdle();
    CHECK(results.rowCount() == 22);

    driver.selectComboItem("task", "Predict high or low");
    driver.clickRow(*driver.findVisible<TableCard>("results").view(), 3);
    const double predictedHighCount =
        driver.readDisplayedNumber("high_found") + driver.readDisplayedNumber("low_missed");
    QTest::keyClick(&driver.findVisible<QSlider>(), Qt::Key_Left);
    CHECK(driver.readDisplayedNumber("high_found") + driver.readDisplayedNumber("low_missed") ==
          predictedHighCount + 1);
    driver.saveScreenshot("models-classes");
    CHECK(driver.window().size() == QSize(1280, 720));
}

TEST_CASE("The Study page extracts features from imported recordings") {
    const TemporaryProject fixture;
    std::ignore = fixture.writeFile("call.wav", makeToneWav({{{1, 4}}, {{5, 8}}}, 9));
    writeBlinkVideo(fixture.filePath("face.mp4"), {2}, 6);
    WindowDriver driver;
    driver.clickButton("start-study");
    driver.selectFileInDialog(fixture.writeFile(
        "study.csv", "dyad,person,audio,channel,video\n1,a,call.wav,1,face.mp4\n1,b,call.wav,2,gone.mp4\n"));
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.clickButton("import");
    const auto getStreamState = [&](const char* stream) {
        return getTableCell(driver.findVisible<TableCard>("streams").model()->table(), "1", stream);
    };
    CHECK(getStreamState("speech") == Cell("waiting"));
    driver.saveScreenshot("study-waiting");
    QTest::mouseClick(driver.findVisible<Banner>("next-step").findChild<QPushButton*>(), Qt::LeftButton);
    driver.waitUntilIdle();
    CHECK(getStreamState("speech") == Cell("ready"));
    CHECK(getStreamState("blinks") == Cell("missing"));
    CHECK(driver.findVisible<QLabel>("stream-notes").text().contains("gone.mp4"));
    CHECK(driver.findVisible<Banner>("next-step").text().contains("FER+"));
    driver.saveScreenshot("study-without-model");

    driver.clickButton("extraction-settings");
    driver.findVisible<QSpinBox>("blink-tracked").setValue(5);
    driver.findVisible<QLineEdit>("expression-model").setText(writeConstantExpressionModel(fixture, {}));
    driver.saveScreenshot("extraction-settings", &driver.findVisible<QDialog>());
    driver.clickButton("start-extraction");
    CHECK(getStreamState("blinks") == Cell("ready"));
    CHECK(getStreamState("expressions") == Cell("ready"));
    driver.findVisible<QTabBar>("study-views").setCurrentIndex(1);
    CHECK(getNumericValue(driver.findVisible<TableCard>("study-features").model()->table(), "MeanBlinkRate", "mean") ==
          12);
    driver.saveScreenshot("study-features");
}

TEST_CASE("The window keeps and resets extraction settings, and locates missing files") {
    const TemporaryProject fixture;
    const QString transcript = fixture.writeFile("talk.txt", "good day");
    const QString dictionary = fixture.writeFile("own.dic", "%\n1\tposemo\n%\ngame\t1\n");
    importAndExtractStudy(fixture, "dyad,person,transcript\n1,a,talk.txt\n",
                          {.dictionary = dictionary, .encoding = "KOI8-R", .minTrackedSeconds = 5});
    QDir().mkpath(fixture.filePath("archive"));
    QFile::rename(transcript, fixture.filePath("archive/talk.txt"));
    WindowDriver driver;
    driver.openProject(fixture.projectPath());
    driver.navigateToPage("study");
    CHECK(driver.findVisible<Banner>("missing-files").text().contains("talk.txt"));
    driver.saveScreenshot("study-missing-files");
    const auto& banner = driver.findVisible<Banner>("missing-files");
    QTest::mouseClick(banner.findChild<QPushButton*>(), Qt::LeftButton);
    driver.selectFileInDialog(fixture.filePath("archive"));
    CHECK(banner.isHidden());

    const auto readSettings = [&] {
        QJsonObject settings;
        readProject(fixture.projectPath(), {},
                    [&](const Project& transaction) { settings = toJson(readExtractionSettings(transaction)); });
        return settings;
    };
    const QJsonObject storedSettings = readSettings();
    driver.clickButton("extraction-settings");
    driver.clickButton("start-extraction");
    CHECK(readSettings() == storedSettings);
    CHECK(getFeatureValue(*driver.workspace().study(), 0, "CountWordsPosEmo") == 0);

    driver.clickButton("extraction-settings");
    driver.saveScreenshot("extraction-settings-kept", &driver.findVisible<QDialog>());
    driver.clickButton("restore-defaults");
    driver.clickButton("start-extraction");
    CHECK(readSettings() == toJson(ExtractionSettings()));
    CHECK(getFeatureValue(*driver.workspace().study(), 0, "CountWordsPosEmo") == 50);
}

TEST_CASE("A study is imported with its scale and its model is saved and applied") {
    std::string text = "dyad,person,q1,q2,talk\n";
    for (int row = 0; row < 24; ++row) {
        text += QString("%1,p%2,%3,%4\n")
                    .arg(row / 2)
                    .arg(row)
                    .arg(row < 22 ? QString("%1,%2").arg(1 + row % 7).arg(7 - row % 7) : ",")
                    .arg(10 * (row % 7) + row % 3)
                    .toStdString();
    }
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.clickButton("start-study");
    driver.selectFileInDialog(fixture.writeFile("study.csv", text));
    driver.selectComboItem("role-3", "Scale item");
    driver.selectComboItem("role-4", "Reversed item");
    driver.selectComboItem("role-5", "Feature");
    CHECK(driver.findVisible<Banner>().text().contains("Ratings: 22. Features: 1."));
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.saveScreenshot("import-study", &driver.findVisible<QDialog>());
    driver.clickButton("import");
    CHECK(driver.readDisplayedNumber("alpha") == 1);

    driver.navigateToPage("models");
    CHECK(driver.findVisible<TableCard>("unrated").model()->rowCount() == 2);
    driver.clickButton("save-model");
    driver.selectFileInDialog(fixture.filePath("model.json"));
    driver.navigateToPage("study");
    driver.clickButton("apply-model");
    driver.selectFileInDialog(fixture.filePath("model.json"));
    const Table& predictions = driver.findVisible<TableCard>("predictions").model()->table();
    REQUIRE(predictions.rows.size() == 24);
    CHECK(std::get<double>(predictions.rows[23][2]) == Approx(3).margin(0.7));
}

} // namespace tiescope
