#include "core/dyads/import/study_file.h"
#include "ui/widgets/banner.h"
#include "window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>

namespace tiescope {

TEST_CASE("The study import dialog asks for an ambiguous scale and keeps its choices") {
    std::string text = "dyad,person,q1,q2,talk,Age,MeanBlinkRate\n";
    for (int row = 0; row < 24; ++row) {
        text += QString("%1,p%2,%3,%4,%5,%6,%7\n")
                    .arg(row / 2)
                    .arg(row)
                    .arg(6 - row % 5)
                    .arg(2 + row % 5)
                    .arg(10 * (row % 5) + row % 7)
                    .arg(20 + row)
                    .arg(row < 6 ? QString::number(row) : "")
                    .toStdString();
    }
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.clickButton("start-study");
    driver.selectFileInDialog(fixture.writeFile("study.csv", text));
    driver.selectComboItem("role-3", "Scale item");
    driver.selectComboItem("role-4", "Reversed item");
    driver.selectComboItem("role-5", "Feature");
    driver.selectComboItem("role-6", "Not used");
    CHECK(driver.findVisible<Banner>().text().contains("answers from 2 to 6"));
    CHECK(!driver.findVisible<QPushButton>("import").isEnabled());
    driver.saveScreenshot("import-study-scale", &driver.findVisible<QDialog>());
    driver.findVisible<QLineEdit>("scale").setText("1-7");
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.waitUntilIdle();
    driver.clickButton("import");
    const QString fingerprint = driver.workspace().study()->fingerprint;
    CHECK(driver.workspace().study()->rows[0].outcome == 6);

    driver.pressKey(Qt::Key_T);
    driver.selectFileInDialog(fixture.writeFile("copy.csv", text));
    CHECK(driver.findVisible<QComboBox>("role-4").currentText() == "Not used");
    driver.selectComboItem("destination", "Replace the open project's study");
    CHECK(driver.findVisible<QComboBox>("role-4").currentText() == "Reversed item");
    CHECK(driver.findVisible<QComboBox>("role-6").currentText() == "Not used");
    driver.saveScreenshot("import-study-again", &driver.findVisible<QDialog>());
    driver.clickButton("import");
    CHECK(driver.workspace().study()->file == fixture.filePath("copy.csv"));
    CHECK(driver.workspace().study()->fingerprint == fingerprint);

    driver.navigateToPage("models");
    auto& results = driver.findVisible<TableCard>("results");
    CHECK(getNumericValue(results.model()->table(), "All", "rows") == 24);
    CHECK(getNumericValue(results.model()->table(), "Blinks", "rows") == 6);
    CHECK(!driver.findVisible<Banner>().text().contains("same person"));
    driver.saveScreenshot("models-partial-set");
    const QWidget& details = driver.findVisible<FigureCard>("result");
    driver.clickRow(*results.view(), 6);
    CHECK(!details.isVisible());
    driver.saveScreenshot("models-unscored-set");
    driver.clickRow(*results.view(), 0);
    CHECK(details.isVisible());
}

TEST_CASE("The study import dialog asks for answers in words and for ambiguous codes") {
    const TemporaryProject fixture;
    WindowDriver driver;
    driver.clickButton("start-study");
    driver.selectFileInDialog(
        fixture.writeFile("study.csv", "dyad,person,affiliation,Age\n1,a,cold,20\n1,b,warm,-1\n2,c,hot,30\n"));
    CHECK(driver.findVisible<Banner>().text().contains("field Answers"));
    driver.findVisible<QLineEdit>("answers").setText("cold, mild, warm, hot");
    driver.waitUntilIdle();
    CHECK(driver.findVisible<Banner>().text().contains("field Codes for no answer"));
    driver.saveScreenshot("import-study-codes", &driver.findVisible<QDialog>());
    driver.findVisible<QLineEdit>("missing-codes").setText("-1");
    driver.findVisible<QLineEdit>("project-path").setText(fixture.projectPath());
    driver.waitUntilIdle();
    driver.clickButton("import");
    const std::shared_ptr<const Study> study = driver.workspace().study();
    CHECK(study->rows[1].outcome == 3);
    CHECK(study->features.front().isMissing(1));
    // The next import needs neither.
    CHECK(StudyFile(study->file, {.storedChoices = study->importChoices}).read({}).fingerprint == study->fingerprint);
}

} // namespace tiescope
