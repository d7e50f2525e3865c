#include "core/base/text.h"
#include "ui/shell/appearance.h"
#include "ui/shell/main_window.h"

#include <QApplication>
#include <QCommandLineParser>

int main(int argc, char** argv) {
    using namespace tiescope;
    const QApplication application(argc, argv);
    QApplication::setOrganizationName("tiescope");
    QApplication::setApplicationName("tiescope");
    QApplication::setApplicationDisplayName("Tiescope");
    QApplication::setApplicationVersion(getApplicationVersion());
    QApplication::setDesktopFileName("org.tiescope.Tiescope");
    setUpAppearance();

    QCommandLineParser parser;
    parser.setApplicationDescription(Text::tr("A workbench for the study of social ties."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addOption({"sample", Text::tr("Open the simulated sample.")});
    parser.addPositionalArgument("FILE", Text::tr("A project to open, or a file to import."), "[FILE]");
    parser.process(application);

    MainWindow window;
    window.show();
    if (parser.isSet("sample")) {
        window.openTiesSample();
    } else if (!parser.positionalArguments().isEmpty()) {
        window.openFiles(parser.positionalArguments());
    }
    return QApplication::exec();
}
