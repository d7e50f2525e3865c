#include "window_driver.h"

#include "ui/widgets/export_dialog.h"

#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>

namespace tiescope {

WindowDriver::WindowDriver() {
    m_window.resize(1280, 720);
    m_window.show();
    REQUIRE(QTest::qWaitForWindowExposed(&m_window));
}

void WindowDriver::waitUntil(const std::function<bool()>& condition) {
    REQUIRE(QTest::qWaitFor(condition, 300'000));
}

void WindowDriver::waitUntilIdle() {
    do {
        waitUntil([&] { return workspace().jobs().isIdle(); });
        QTest::qWait(1);
    } while (!workspace().jobs().isIdle());
}

void WindowDriver::clickButton(const QString& objectName) {
    auto& found = findVisible<QAbstractButton>(objectName);
    REQUIRE(found.isEnabled());
    QTest::mouseClick(&found, Qt::LeftButton, {}, {8, found.height() / 2});
    waitUntilIdle();
}

void WindowDriver::navigateToPage(const QString& pageKey) {
    clickButton("go-" + pageKey);
}

void WindowDriver::pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    m_window.activateWindow();
    REQUIRE(QTest::qWaitForWindowActive(&m_window));
    m_window.setFocus();
    QTest::keyClick(&m_window, key, modifiers);
    waitUntilIdle();
}

void WindowDriver::selectComboItem(const QString& objectName, const QString& itemText) {
    auto& found = findVisible<QComboBox>(objectName);
    REQUIRE(found.findText(itemText) >= 0);
    found.setCurrentIndex(found.findText(itemText));
    Q_EMIT found.activated(found.currentIndex());
    waitUntilIdle();
}

void WindowDriver::clickRow(QAbstractItemView& view, int row, int column) {
    QTest::mouseClick(view.viewport(), Qt::LeftButton, {}, view.visualRect(view.model()->index(row, column)).center());
    waitUntilIdle();
}

void WindowDriver::dragMouse(QWidget& widget, QPoint from, QPoint to) {
    constexpr int stepCount = 6;
    QTest::mousePress(&widget, Qt::LeftButton, {}, from);
    for (int step = 1; step <= stepCount; ++step) {
        QTest::mouseMove(&widget, from + (to - from) * step / stepCount);
    }
    QTest::mouseRelease(&widget, Qt::LeftButton, {}, to);
    waitUntilIdle();
}

void WindowDriver::selectFileInDialog(const QString& path) {
    auto& fileNameEdit = findVisible<QLineEdit>("fileNameEdit");
    fileNameEdit.setText(path);
    static_cast<QDialog&>(findVisible<QFileDialog>()).accept();
    waitUntilIdle();
}

void WindowDriver::importLog(const QString& logPath, const QString& projectPath) {
    clickButton("start-import");
    selectFileInDialog(logPath);
    findVisible<QLineEdit>("project-path").setText(projectPath);
    saveScreenshot("import", &findVisible<QDialog>());
    clickButton("import");
}

void WindowDriver::importLabels(const QString& labelsPath) {
    pressKey(Qt::Key_L);
    selectFileInDialog(labelsPath);
    saveScreenshot("import-labels", &findVisible<QDialog>());
    clickButton("import");
}

void WindowDriver::openProject(const QString& projectPath) {
    pressKey(Qt::Key_O);
    selectFileInDialog(projectPath);
}

void WindowDriver::triggerAction(const QString& objectName) {
    auto* found = m_window.findChild<QAction*>(objectName);
    REQUIRE((found != nullptr && found->isEnabled()));
    found->trigger();
    waitUntilIdle();
}

void WindowDriver::exportFigure(const QString& cardName, const QString& path) {
    findVisible<FigureCard>(cardName).findChild<QAction*>("export-figure")->trigger();
    auto& dialog = findVisible<ExportDialog>();
    dialog.findChild<QComboBox*>()->setCurrentText(QFileInfo(path).suffix().toUpper());
    saveScreenshot("export", &dialog);
    QTest::keyClick(&dialog, Qt::Key_Return);
    selectFileInDialog(path);
}

double WindowDriver::readDisplayedNumber(const QString& objectName) {
    bool isNumber = false;
    const double value = QLocale().toDouble(findVisible<QWidget>(objectName).property("text").toString(), &isNumber);
    REQUIRE(isNumber);
    return value;
}

void WindowDriver::saveScreenshot(const QString& name, QWidget* widget, bool shouldProcessEvents) {
    if (const QString directory = qEnvironmentVariable("TIESCOPE_SCREENSHOTS"); !directory.isEmpty()) {
        if (shouldProcessEvents) {
            QTest::qWait(50);
        } else {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        }
        REQUIRE((widget != nullptr ? widget : &m_window)->grab().save(directory + '/' + name + ".png"));
    }
}

} // namespace tiescope
