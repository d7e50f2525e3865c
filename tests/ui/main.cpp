#define CATCH_CONFIG_RUNNER
#include "ui/shell/appearance.h"

#include <QApplication>
#include <QTemporaryDir>

#include <catch2/catch.hpp>

// NOLINTNEXTLINE(bugprone-exception-escape): an exception outside a test case must abort the run.
int main(int argc, char** argv) {
    // Isolate settings and data in a temporary home directory, and run without a display by default.
    const QTemporaryDir home;
    for (const char* variable : {"HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"}) {
        qputenv(variable, home.path().toUtf8());
    }
    qputenv("LC_ALL", "C.UTF-8");
    qputenv("QT_QPA_PLATFORM", qEnvironmentVariable("TIESCOPE_TEST_PLATFORM", "offscreen").toUtf8());
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    QApplication::setOrganizationName("tiescope");
    const QApplication application(argc, argv);
    tiescope::setUpAppearance();
    return Catch::Session().run(argc, argv);
}
