#include "command_line.h"

#include "core/base/text.h"
#include "core/io/numbers.h"
#include "core/store/project.h"
#include "ui/plots/figure_export.h"

#include <QApplication>
#include <QLoggingCategory>

#include <cmath>

namespace tiescope {

namespace {

constexpr int usageExitCode = 2;

} // namespace

Pseudonyms Invocation::loadPseudonyms(const QString& projectPath) const {
    QByteArray key;
    if (usesPseudonyms) {
        readProject(projectPath, context, [&](const Project& transaction) { key = transaction.readPseudonymKey(); });
    }
    return Pseudonyms(key);
}

void ensureApplication() {
    if (QCoreApplication::instance() == nullptr) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        // Suppress the warning about a missing XDG runtime directory on headless systems; the CLI needs none.
        QLoggingCategory::setFilterRules("default.warning=false");
        static int argumentCount = 1;
        static std::string name = "tiescope-cli";
        static std::array<char*, 2> arguments{name.data(), nullptr};
        // main() deletes it.
        new QApplication(argumentCount, arguments.data());
    }
}

CommandLine::CommandLine()
    : m_app(
          Text::tr("Tiescope finds hidden friendships in logs, and predicts how close two people felt.").toStdString(),
          "tiescope-cli") {
    m_app.set_version_flag("--version", "tiescope-cli " + getApplicationVersion().toStdString());
    m_app.require_subcommand(0, 1);
    m_app.get_formatter()->column_width(32);
}

void CommandLine::addCommandGroup(const std::string& name, const QString& description) {
    m_app.add_subcommand(name, description.toStdString());
}

CLI::App& CommandLine::addCommand(const std::string& name, const QString& description, CommandHandler handler) {
    const std::size_t spaceIndex = name.find(' ');
    CLI::App& parent = spaceIndex == std::string::npos ? m_app : *m_app.get_subcommand(name.substr(0, spaceIndex));
    CLI::App& command = *parent.add_subcommand(name.substr(spaceIndex + 1), description.toStdString());
    command.callback([this, &command, commandHandler = std::move(handler)] {
        m_selectedHandler = commandHandler;
        m_invocation.hasThreadsOption = command.count("--threads") > 0;
        m_invocation.hasMemoryOption = command.count("--memory") > 0;
    });
    const std::string group = Text::tr("Options of every command").toStdString();
    RunContext& context = m_invocation.context;
    addFlag(command, "--json", Text::tr("Print one JSON object"), [this] {
        m_invocation.isJsonOutput = true;
    })->group(group);
    addCountOption(command, "--threads", Text::tr("Threads to use (default: all)"), {1, 1024},
                   [&](std::uint64_t count) { context.threadCount = count; })
        ->group(group);
    command
        .add_option("--memory", context.memoryBudget,
                    Text::tr("Memory limit, such as 8G (default: half of the machine's)").toStdString())
        ->transform(CLI::AsSizeValue(false).description(""))
        ->type_name("SIZE")
        ->group(group);
    command
        .add_option("--seed", m_invocation.seed,
                    Text::tr("Seed of all random choices (default: %1)").arg(defaultSeed).toStdString())
        ->type_name("N")
        ->group(group);
    return command;
}

void CommandLine::addFigureOptions(CLI::App& command) {
    addTextOption(command, "--figures", Text::tr("Write the figures into this folder"), m_invocation.figureDirectory)
        ->type_name("DIR");
    addOption(command, "--format", Text::tr("Format of the figures (default: pdf)"), [this](const QString& format) {
        m_invocation.figureFormat = format.toLower();
        if (!figureFormats().contains(m_invocation.figureFormat)) {
            throw Error(Text::tr("The formats are %1.").arg(figureFormats().join(", ")));
        }
    })->type_name("pdf|svg|png");
}

void CommandLine::addPseudonymOption(CLI::App& command) {
    addFlag(command, "--pseudonyms", Text::tr("Replace ids with the project's keyed pseudonyms"),
            [this] { m_invocation.usesPseudonyms = true; });
}

std::optional<int> CommandLine::parseArguments(int argc, char** argv) {
    try {
        m_app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return m_app.exit(error) == 0 ? 0 : usageExitCode;
    }
    if (!m_selectedHandler) {
        std::cerr << m_app.help();
        return usageExitCode;
    }
    return std::nullopt;
}

CLI::Option* addOption(CLI::App& command, const std::string& name, const QString& help,
                       const std::function<void(const QString&)>& consumeValue) {
    const auto convert = [name, consumeValue](const CLI::results_t& texts) {
        try {
            for (const std::string& text : texts) {
                consumeValue(QString::fromStdString(text));
            }
        } catch (const Error& error) {
            throw CLI::ValidationError(name, error.what());
        }
        return true;
    };
    return command.add_option(name, convert, help.toStdString())->type_name("TEXT");
}

CLI::Option* addTextOption(CLI::App& command, const std::string& name, const QString& help, QString& value) {
    return addOption(command, name, help, [&value](const QString& text) { value = text; });
}

CLI::Option* addListOption(CLI::App& command, const std::string& name, const QString& help, QStringList& values) {
    return addOption(command, name, help, [&values](const QString& text) { values << text; })->take_all();
}

CLI::Option* addFlag(CLI::App& command, const std::string& name, const QString& help,
                     const std::function<void()>& onSet) {
    return command.add_flag_callback(name, onSet, help.toStdString());
}

CLI::Option* addCountOption(CLI::App& command, const std::string& name, const QString& help, Interval allowedRange,
                            const std::function<void(std::uint64_t)>& consumeValue) {
    return addOption(command, name, help,
                     [allowedRange, consumeValue](const QString& text) {
                         const double count =
                             parseNumber(text.toStdString(), {.decimalMark = '.', .isCertain = true}).value_or(-1);
                         if (count != std::floor(count) || count < allowedRange.low || count > allowedRange.high) {
                             throw Error(Message(Text::tr("%1 is not a whole number from %2 to %3."))
                                             .arg(quoteValue(text), formatCount(allowedRange.low),
                                                  formatCount(allowedRange.high)));
                         }
                         consumeValue(static_cast<std::uint64_t>(count));
                     })
        ->type_name("N");
}

void addProjectArgument(CLI::App& command, QString& projectPath) {
    addTextOption(command, "PROJECT", Text::tr("The project file, NAME.tiescope"), projectPath)
        ->required()
        ->type_name("");
}

void addFeaturesOption(CLI::App& command, QStringList& features) {
    addListOption(
        command, "--features",
        Text::tr("Feature names, or the sets all, paper, temporal and cooperative (default: all; paper for tree "
                 "and history)"),
        features)
        ->delimiter(',')
        ->type_name("NAME,...");
}

void addForceOption(CLI::App& command, bool& shouldOverwriteFiles) {
    addFlag(command, "--force", Text::tr("Overwrite existing files"),
            [&shouldOverwriteFiles] { shouldOverwriteFiles = true; });
}

void addReadOptions(CLI::App& command, ReadOptions& options) {
    addTextOption(command, "--encoding", Text::tr("Encoding of the text, such as windows-1252 (default: UTF-8)"),
                  options.encoding)
        ->type_name("NAME");
    addTextOption(command, "--sheet",
                  Text::tr("The sheet of a workbook, or the nested list of JSON, that holds the rows"), options.sheet)
        ->type_name("NAME");
    addListOption(command, "--missing", Text::tr("A further value that means nobody, such as -1; may be repeated"),
                  options.missingValueMarkers);
    addFlag(command, "--skip-bad-rows", Text::tr("Leave out and count the rows that cannot be read"),
            [&options] { options.shouldSkipBadRows = true; });
}

} // namespace tiescope
