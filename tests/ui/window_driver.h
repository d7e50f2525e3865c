#pragma once

#include "tests/support/fixtures.h"
#include "ui/shell/main_window.h"
#include "ui/widgets/result_cards.h"

#include <QDialog>
#include <QTest>

namespace tiescope {

/// Drives a MainWindow through simulated clicks, key presses and file dialogs. Input methods wait until no job runs.
class WindowDriver {
public:
    WindowDriver();

    [[nodiscard]] MainWindow& window() { return m_window; }
    [[nodiscard]] Workspace& workspace() { return m_window.workspace(); }

    /// Returns the visible `Widget` with `objectName` (any name if omitted). Fails the test unless exactly one matches.
    template <typename Widget>
    Widget& findVisible(const QString& objectName = {}) {
        QList<Widget*> found = m_window.findChildren<Widget*>(objectName);
        found.removeIf([](const Widget* widget) { return !widget->isVisible(); });
        INFO("Looking for " << objectName.toStdString());
        REQUIRE(found.size() == 1);
        return *found.front();
    }

    /// Processes events until `condition` is true. Fails the test after a timeout of 300 s.
    static void waitUntil(const std::function<bool()>& condition);
    /// Processes events until no job runs.
    void waitUntilIdle();

    void clickButton(const QString& objectName);
    void navigateToPage(const QString& pageKey);
    void pressKey(Qt::Key key, Qt::KeyboardModifiers modifiers = Qt::ControlModifier);
    void selectComboItem(const QString& objectName, const QString& itemText);
    void clickRow(QAbstractItemView& view, int row, int column = 1);
    void dragMouse(QWidget& widget, QPoint from, QPoint to);
    /// Enters `path` in the open file dialog and accepts it.
    void selectFileInDialog(const QString& path);

    /// Imports `logPath` into `projectPath` with default options. The Start page must be visible.
    void importLog(const QString& logPath, const QString& projectPath);
    void importLabels(const QString& labelsPath);
    void openProject(const QString& projectPath);
    /// Triggers the QAction with `objectName`, which must be enabled.
    void triggerAction(const QString& objectName);
    /// Exports the figure of the card `cardName` in the format given by the suffix of `path`.
    void exportFigure(const QString& cardName, const QString& path);

    /// Parses the number that a StatTile or a ReportFieldList value displays. Fails the test if the text is no number.
    double readDisplayedNumber(const QString& objectName);
    Page::State pageState() { return findVisible<Page>().state(); }

    /// Saves `widget` (by default the window) as `name`.png in the directory TIESCOPE_SCREENSHOTS, if that is set.
    void saveScreenshot(const QString& name, QWidget* widget = nullptr, bool shouldProcessEvents = true);

private:
    MainWindow m_window;
};

} // namespace tiescope
