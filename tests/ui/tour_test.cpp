#include "ui/shell/appearance.h"
#include "window_driver.h"

#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTest>

namespace tiescope {

namespace {

bool hasAccessibleName(const QWidget& widget) {
    const auto isLabelled = [&](const QLabel* label) { return label->buddy() == &widget; };
    return !widget.accessibleName().isEmpty() ||
           (qobject_cast<const QAbstractButton*>(&widget) != nullptr &&
            !widget.property("text").toString().isEmpty()) ||
           std::ranges::any_of(widget.window()->findChildren<QLabel*>(), isLabelled);
}

void checkLayoutAndAccessibility(WindowDriver& driver, const QString& screenshotName) {
    driver.saveScreenshot(screenshotName + '-' + loadThemeSetting());
    CAPTURE(screenshotName);
    CHECK(driver.window().size() == QSize(1280, 720));
    for (const QWidget* widget : driver.window().centralWidget()->findChildren<QWidget*>()) {
        if (!widget->isVisible()) {
            continue;
        }
        CAPTURE(widget->metaObject()->className(), widget->objectName(), widget->property("text").toString());
        const auto* label = qobject_cast<const QLabel*>(widget);
        if (qobject_cast<const QPushButton*>(widget) != nullptr || (label != nullptr && !label->wordWrap())) {
            CHECK(widget->width() >= widget->minimumSizeHint().width());
        }
        const bool isSubcontrol = widget->focusProxy() != nullptr || widget->parentWidget()->focusProxy() == widget;
        if ((widget->focusPolicy() & Qt::TabFocus) != 0 && !isSubcontrol) {
            CHECK(hasAccessibleName(*widget));
        }
    }
}

void checkAllPages(WindowDriver& driver, Page::RequiredInput skippedRequirement, const QString& screenshotSuffix,
                   Page::State expectedState) {
    for (const Page* page : driver.window().findChildren<Page*>()) {
        if (const QString& key = page->descriptor().key; page->descriptor().requiredInput != skippedRequirement) {
            driver.navigateToPage(key);
            CAPTURE(key, screenshotSuffix);
            CHECK(page->state() == expectedState);
            checkLayoutAndAccessibility(driver, key + screenshotSuffix);
        }
    }
}

} // namespace

TEST_CASE("Every page shows the samples, fits 1280 by 720 pixels and has accessible control names", "[tour]") {
    saveAndApplyTheme(GENERATE("dark", "light"));
    WindowDriver driver;
    checkLayoutAndAccessibility(driver, "start");
    driver.clickButton("start-sample");
    checkAllPages(driver, Page::RequiredInput::Study, "", Page::State::Ready);
    driver.navigateToPage("start");
    driver.clickButton("start-sample-study");
    checkAllPages(driver, Page::RequiredInput::Log, "-of-study", Page::State::Ready);
}

TEST_CASE("Every page displays its empty, working and failed states", "[tour]") {
    saveAndApplyTheme(GENERATE("dark", "light"));
    WindowDriver driver;
    const QList<Page*> pages = driver.window().findChildren<Page*>();
    for (const Page* page : pages) {
        driver.navigateToPage(page->descriptor().key);
        CHECK(page->state() == Page::State::Empty);
        checkLayoutAndAccessibility(driver, page->descriptor().key + "-empty");
    }

    const TemporaryProject fixture;
    fixture.importSimulatedLog(2000, 300, 30);
    storeStudy(
        fixture.projectPath(),
        StudyFile(fixture.writeFile("study.csv", "dyad,person,affiliation,Age\n1,a,3,20\n1,b,4,30\n"), {}).read({}),
        {});
    changeProject(fixture.projectPath(), {},
                  [](Project& transaction) { transaction.setProperty("view", {{"page", "start"}}); });
    driver.navigateToPage("start");
    driver.openProject(fixture.projectPath());
    // Corrupt the project file before any page has read it.
    std::ignore = fixture.writeFile("test.tiescope", "rubbish");
    for (const Page* page : pages) {
        const QString& key = page->descriptor().key;
        QTest::mouseClick(&driver.findVisible<QAbstractButton>("go-" + key), Qt::LeftButton);
        if (page->state() == Page::State::Working) {
            // Do not process events, which would deliver the result and end the Working state.
            driver.saveScreenshot(key + "-working-" + loadThemeSetting(), nullptr, false);
        }
        driver.waitUntilIdle();
        CAPTURE(key);
        CHECK(page->state() == (key == "models" ? Page::State::Empty : Page::State::Failed));
        checkLayoutAndAccessibility(driver, key + "-failed");
    }
}

} // namespace tiescope
