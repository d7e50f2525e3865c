#pragma once

#include "core/base/random.h"
#include "core/base/text.h"
#include "core/dyads/extraction/extraction_settings.h"
#include "core/report/pseudonyms.h"
#include "core/report/report.h"
#include "core/runtime/run_context.h"
#include "core/tabular/table_reader.h"

#include <CLI/CLI.hpp>

#include <functional>

namespace tiescope {

struct NetworkOptions;

/// The run context and the parsed options that are common to commands.
struct Invocation {
    RunContext context;
    std::uint64_t seed = defaultSeed;
    bool isJsonOutput = false;
    QString figureDirectory; ///< Empty unless --figures was given.
    QString figureFormat = "pdf";
    bool usesPseudonyms = false;
    bool hasThreadsOption = false;
    bool hasMemoryOption = false;

    /// Returns the pseudonyms of the project at `projectPath` if --pseudonyms was given, and otherwise disabled ones.
    [[nodiscard]] Pseudonyms loadPseudonyms(const QString& projectPath) const;
};

/// Creates an offscreen QApplication if none exists. This is slow, and only drawing, translation and downloads need it.
void ensureApplication();

/// Runs a command and returns the report to print, or nullopt if it has already written its result to standard output.
using CommandHandler = std::function<std::optional<Report>(const Invocation&)>;

/// Registers the commands and options of tiescope-cli, and parses its arguments.
class CommandLine {
public:
    CommandLine();

    /// Adds a parent for subcommands, such as "dyads" in "dyads import".
    void addCommandGroup(const std::string& name, const QString& description);

    /// Adds a command with the common options --json, --threads, --memory and --seed. `name` is "COMMAND" or "GROUP
    /// COMMAND".
    CLI::App& addCommand(const std::string& name, const QString& description, CommandHandler handler);
    void addFigureOptions(CLI::App& command);
    void addPseudonymOption(CLI::App& command);

    /// Returns the exit code after --help, --version or a usage error, or nullopt if selectedHandler() is to be run.
    std::optional<int> parseArguments(int argc, char** argv);

    [[nodiscard]] Invocation& invocation() { return m_invocation; }
    [[nodiscard]] const CommandHandler& selectedHandler() const { return m_selectedHandler; }

private:
    CLI::App m_app;
    Invocation m_invocation;
    CommandHandler m_selectedHandler;
};

/// Adds an option that passes each of its values to `consumeValue`. An Error thrown by that is reported as a usage
/// error.
CLI::Option* addOption(CLI::App& command, const std::string& name, const QString& help,
                       const std::function<void(const QString&)>& consumeValue);
CLI::Option* addTextOption(CLI::App& command, const std::string& name, const QString& help, QString& value);
CLI::Option* addListOption(CLI::App& command, const std::string& name, const QString& help, QStringList& values);
CLI::Option* addFlag(CLI::App& command, const std::string& name, const QString& help,
                     const std::function<void()>& onSet);

/// Adds an option that accepts an integer within `allowedRange` (inclusive), also in scientific notation such as 1e6.
CLI::Option* addCountOption(CLI::App& command, const std::string& name, const QString& help, Interval allowedRange,
                            const std::function<void(std::uint64_t)>& consumeValue);

/// Returns the index of `key` in `keys`, cast to `Choice`. Throws Error if `keys` does not contain it.
template <typename Choice>
Choice parseChoice(const QStringList& keys, const QString& key) {
    if (!keys.contains(key)) {
        throw Error(Text::tr("Give one of %1.").arg(keys.join(", ")));
    }
    return static_cast<Choice>(keys.indexOf(key));
}

void addProjectArgument(CLI::App& command, QString& projectPath);
void addFeaturesOption(CLI::App& command, QStringList& features);
void addReadOptions(CLI::App& command, ReadOptions& options);
void addForceOption(CLI::App& command, bool& shouldOverwriteFiles);

/// Adds a command with a PROJECT argument that calls `run(projectPath, options, invocation)`. Returns the command and
/// the options object to bind its flags to.
template <typename Options, typename Run>
std::pair<CLI::App&, Options&> addProjectCommand(CommandLine& commandLine, const std::string& name,
                                                 const QString& description, Run run) {
    const auto arguments = std::make_shared<std::pair<QString, Options>>();
    CLI::App& command = commandLine.addCommand(name, description,
                                               [arguments, run](const Invocation& invocation) -> std::optional<Report> {
                                                   return run(arguments->first, arguments->second, invocation);
                                               });
    addProjectArgument(command, arguments->first);
    return {command, arguments->second};
}

void addExtractionOptions(CLI::App& command, ExtractionSettings& settings);

void addThresholdOptions(CLI::App& command, NetworkOptions& options);
void addNetworkOptions(CLI::App& command, NetworkOptions& options);
void addProjectCommands(CommandLine& commandLine);
void addClusterCommands(CommandLine& commandLine);
void addDyadCommands(CommandLine& commandLine);
void addRecordingCommands(CommandLine& commandLine);
void addLabelCommands(CommandLine& commandLine);
void addDataCommands(CommandLine& commandLine);
void addAnalysisCommands(CommandLine& commandLine);

} // namespace tiescope
