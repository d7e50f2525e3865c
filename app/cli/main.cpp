#include "command_line.h"
#include "core/base/language.h"
#include "core/base/text.h"
#include "printing.h"
#include "ui/plots/figure_export.h"

#include <QCoreApplication>
#include <QDir>
#include <QScopeGuard>

#include <sysexits.h>
#include <tbb/global_control.h>

#include <csignal>
#include <thread>

namespace tiescope {
namespace {

constexpr int interruptedExitCode = 130;

/// Returns a token that is stopped on SIGINT or SIGTERM. If the process is still running 2 s later, for example blocked
/// on input, it exits without cleanup; the rollback journal keeps the project consistent.
std::stop_token installInterruptHandler() {
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGINT);
    sigaddset(&signals, SIGTERM);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
    const std::stop_source source;
    std::thread([signals, source] {
        int signalNumber = 0;
        sigwait(&signals, &signalNumber);
        source.request_stop();
        std::this_thread::sleep_for(std::chrono::seconds(2));
        std::_Exit(interruptedExitCode);
    }).detach();
    return source.get_token();
}

void writeFigures(Report& report, const Invocation& invocation) {
    if (report.figures.empty()) {
        report.notices << Text::tr("There are no figures to write.");
        return;
    }
    ensureApplication();
    const QDir directory(invocation.figureDirectory);
    directory.mkpath(".");
    for (const Figure& figure : report.figures) {
        invocation.context.throwIfCancelled();
        const QString path = directory.filePath(figure.key + '.' + invocation.figureFormat);
        exportFigure(figure, path, computeNaturalSize(figure));
        report.notices << Text::tr("Wrote %1").arg(path);
    }
}

int runCommandLine(int argc, char** argv) {
    // Make exceeding the file size limit a write error, like a full disk, instead of a fatal signal.
    std::signal(SIGXFSZ, SIG_IGN);
    const std::stop_token stopToken = installInterruptHandler();
    replaceCLocaleWithEnglish();
    // Scripts parse the output, so the system language is ignored.
    if (qEnvironmentVariableIsSet("TIESCOPE_LANGUAGE")) {
        ensureApplication();
        installLanguage(qEnvironmentVariable("TIESCOPE_LANGUAGE"));
    }
    CommandLine commandLine;
    addDataCommands(commandLine);
    addLabelCommands(commandLine);
    addAnalysisCommands(commandLine);
    addDyadCommands(commandLine);
    addRecordingCommands(commandLine);
    addProjectCommands(commandLine);
    addClusterCommands(commandLine);
    if (const std::optional<int> exitCode = commandLine.parseArguments(argc, argv)) {
        return *exitCode;
    }
    Invocation& invocation = commandLine.invocation();
    invocation.context.stopToken = stopToken;
    invocation.context.onProgress = printProgress;
    const tbb::global_control threadLimit(tbb::global_control::max_allowed_parallelism, invocation.context.threadCount);

    std::optional<Report> report = commandLine.selectedHandler()(invocation);
    clearProgress();
    if (report) {
        if (!invocation.figureDirectory.isEmpty()) {
            writeFigures(*report, invocation);
        }
        printReport(*report, invocation.isJsonOutput);
    }
    return 0;
}

} // namespace
} // namespace tiescope

int main(int argc, char** argv) {
    using namespace tiescope;
    const auto applicationGuard = qScopeGuard([] { delete QCoreApplication::instance(); });
    try {
        return runCommandLine(argc, argv);
    } catch (const Cancelled&) {
        printNotice(Text::tr("Interrupted."));
        return interruptedExitCode;
    } catch (const std::exception& exception) {
        const Error error = convertToError(exception);
        printError(error);
        if (error.hint() == ErrorHint::Shards) {
            return EX_TEMPFAIL;
        }
        return error.hint() == ErrorHint::Usage ? 2 : 1;
    }
}
