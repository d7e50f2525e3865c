// Measures GUI latencies and prints them in milliseconds as one JSON object. Usage: window_times PROJECT [LOG]
// As PROJECT, "start" only shows the window, and "sample" measures the first opening of the sample project.

#include "ui/pages/page.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QAbstractButton>
#include <QApplication>
#include <QJsonDocument>
#include <QSlider>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

namespace tiescope {

namespace {

double getElapsedMilliseconds(const QElapsedTimer& timer) {
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

double computePercentile95(std::vector<double> times) {
    std::ranges::sort(times);
    return times[(times.size() - 1) * 95 / 100];
}

class WindowBenchmark {
public:
    WindowBenchmark() {
        QObject::connect(&m_heartbeatTimer, &QTimer::timeout, [this] {
            if (getElapsedMilliseconds(m_heartbeatElapsed) > m_times["longest stall"].toDouble()) {
                m_times["longest stall"] = getElapsedMilliseconds(m_heartbeatElapsed);
                m_times["longest stall in"] = m_activity;
            }
            m_heartbeatElapsed.start();
        });
        m_window.show();
        std::ignore = QTest::qWaitForWindowExposed(&m_window);
        m_heartbeatTimer.start(1);
        m_heartbeatElapsed.start();
    }

    [[nodiscard]] const QJsonObject& times() const { return m_times; }

    void runBenchmarks(const QString& projectPath, const QString& logPath) {
        if (projectPath == "start") {
            return;
        }
        if (projectPath == "sample") {
            m_times["sample, from the click to its results"] =
                measureMilliseconds("sample", [&] { findVisible<QAbstractButton>("start-sample")->click(); });
            return;
        }
        m_times["open"] = measureMilliseconds(
            "open", [&] { m_window.workspace().openProject(projectPath); },
            [&] { return m_window.workspace().getTiesData() != nullptr; });
        measureMilliseconds("open", [] {});
        if (m_window.workspace().study()) {
            measurePageLoad("study");
            measurePageLoad("models");
            return;
        }
        for (const char* pageKey : {"data", "predictors", "history", "tree", "network", "sql", "pairs"}) {
            measurePageLoad(pageKey);
        }
        measureInspector();
        for (const char* pageKey : {"predictors", "network"}) {
            measureMilliseconds(pageKey, [&] { navigateToPage(pageKey); });
            measureSlider(pageKey);
        }
        measureCancellation(logPath);
    }

private:
    template <typename Widget>
    Widget* findVisible(const QString& name = {}) {
        const QList<Widget*> widgets = m_window.findChildren<Widget*>(name);
        const auto found = std::ranges::find_if(widgets, &QWidget::isVisible);
        return found == widgets.end() ? nullptr : *found;
    }

    /// Runs `action` and returns the time until `isDone` is true (by default, until no job runs) and the window is
    /// repainted.
    double measureMilliseconds(const QString& activity, const std::function<void()>& action,
                               const std::function<bool()>& isDone = {}) {
        m_activity = activity;
        QElapsedTimer timer;
        timer.start();
        action();
        do {
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        } while (isDone ? !isDone() : !m_window.workspace().jobs().isIdle());
        flushPaintEvents();
        return getElapsedMilliseconds(timer);
    }

    /// A plot is rendered in one event loop iteration and displayed in the next.
    static void flushPaintEvents() {
        QCoreApplication::processEvents();
        QCoreApplication::processEvents();
    }

    void navigateToPage(const QString& pageKey) { findVisible<QAbstractButton>("go-" + pageKey)->click(); }

    void measurePageLoad(const QString& pageKey) {
        // Invalidate the pages, so that the project's initial page is recomputed too.
        measureMilliseconds(pageKey, [&] { navigateToPage("start"); });
        Q_EMIT m_window.workspace().dataChanged();
        m_times[pageKey + " page"] = measureMilliseconds(pageKey, [&] { navigateToPage(pageKey); });
    }

    void measureInspector() {
        auto* table = findVisible<QTableView>("pair-table");
        std::vector<double> times;
        for (int step = 1; step <= 40; ++step) {
            const int row = step <= 20 ? step : step * 7919 % table->model()->rowCount();
            times.push_back(measureMilliseconds("inspector", [&] { table->selectRow(row); }));
        }
        m_times["inspector, slowest"] = std::ranges::max(times);
    }

    void measureSlider(const QString& pageKey) {
        auto* slider = findVisible<QSlider>();
        if (slider == nullptr) {
            return;
        }
        std::vector<double> times;
        QTest::mousePress(slider, Qt::LeftButton, {}, {10, 8});
        for (int step = 0; step < 200; ++step) {
            const QPoint targetPoint(10 + (slider->width() - 20) * std::abs(100 - step) / 100, 8);
            times.push_back(measureMilliseconds(
                pageKey + " slider", [&] { QTest::mouseMove(slider, targetPoint); }, [] { return true; }));
            QTest::qWait(8);
        }
        measureMilliseconds(pageKey + " slider", [&] { QTest::mouseRelease(slider, Qt::LeftButton); });
        m_times[pageKey + " slider, 95%"] = computePercentile95(times);
    }

    void measureCancellation(const QString& logPath) {
        const QTemporaryDir directory(logPath + "-XXXXXX");
        double maxMilliseconds = 0;
        for (const int delayMilliseconds : {30, 300, 1500, 4000, 7000, 9500, 12'000}) {
            const auto cancelAfterDelay = [&] {
                std::ignore = QTest::qWaitFor([&] { return m_window.workspace().jobs().isIdle(); }, delayMilliseconds);
                maxMilliseconds = std::max(
                    maxMilliseconds, measureMilliseconds("cancel", [&] { m_window.workspace().jobs().cancelAll(); }));
            };
            navigateToPage("sensitivity");
            Q_EMIT m_window.workspace().dataChanged();
            cancelAfterDelay();
            navigateToPage("start");
            const QString projectPath = m_window.workspace().getTiesData()->projectPath();
            m_window.workspace().importLog(directory.filePath(QString::number(delayMilliseconds)), {logPath}, {},
                                           m_window.workspace().makeFailureReporter());
            cancelAfterDelay();
            measureMilliseconds(
                "open", [&] { m_window.workspace().openProject(projectPath); },
                [&] { return m_window.workspace().getTiesData()->projectPath() == projectPath; });
        }
        m_times["cancel, slowest"] = maxMilliseconds;
    }

    MainWindow m_window;
    QJsonObject m_times;
    QString m_activity;
    QTimer m_heartbeatTimer;
    QElapsedTimer m_heartbeatElapsed;
};

} // namespace

} // namespace tiescope

int main(int argc, char** argv) {
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TIESCOPE_TEST_PLATFORM", "offscreen").toUtf8());
    const QApplication application(argc, argv);
    tiescope::setUpAppearance();
    tiescope::WindowBenchmark benchmark;
    benchmark.runBenchmarks(QApplication::arguments().value(1), QApplication::arguments().value(2));
    std::cout << QJsonDocument(benchmark.times()).toJson().toStdString();
}
