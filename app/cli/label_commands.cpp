#include "command_line.h"
#include "core/base/text.h"
#include "core/project/project_commands.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/import/attribute_file.h"
#include "core/ties/import/label_file.h"
#include "printing.h"

namespace tiescope {

namespace {

void addLabelImportCommand(CommandLine& commandLine) {
    using Arguments = std::pair<QString, LabelOptions>;
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "labels", Text::tr("Replace the project's friendship labels"),
        [](const QString& projectPath, const Arguments& parsedArguments, const Invocation& invocation) {
            const CommandResult result =
                executeCommand(projectPath, makeImportLabelsCommand(parsedArguments.first, parsedArguments.second),
                               invocation.context);
            return appendMergeCaseNotice(describeLabels(
                TiesData(projectPath, invocation.context, result.previousSnapshot.get()), invocation.context));
        });
    LabelOptions& options = arguments.second;
    addTextOption(command, "FILE", Text::tr("Who named whom as a friend"), arguments.first)->required()->type_name("");
    addOption(command, "--layout",
              Text::tr("A row for each pair, for each respondent, or a square matrix (default: as the file suggests)"),
              [&options](const QString& key) {
                  options.layout = parseChoice<LabelLayout>({"pairs", "nominations", "matrix"}, key);
              })
        ->type_name("pairs|nominations|matrix");
    addTextOption(command, "--person", Text::tr("The respondent"), options.personColumn)->type_name("COLUMN");
    addTextOption(command, "--other", Text::tr("The person named"), options.otherColumn)->type_name("COLUMN");
    addTextOption(command, "--label", Text::tr("Whether they are friends; with it, only the listed pairs are known"),
                  options.labelColumn)
        ->type_name("COLUMN");
    addListOption(command, "--friend-values", Text::tr("The values of the label that mean friendship"),
                  options.friendValues)
        ->delimiter(',')
        ->type_name("VALUE,...");
    CLI::Option* directedOption = addFlag(command, "--directed", Text::tr("Only the first person named the second"),
                                          [&options] { options.isUndirected = false; });
    addFlag(command, "--undirected", Text::tr("Each entry holds both ways"), [&options] {
        options.isUndirected = true;
    })->excludes(directedOption);
    CLI::Option* openOption =
        addFlag(command, "--open", Text::tr("Respondents could name anyone"), [&options] { options.isClosed = false; });
    addFlag(command, "--closed", Text::tr("Respondents could name only people in the file"), [&options] {
        options.isClosed = true;
    })->excludes(openOption);
    addReadOptions(command, options.readOptions);
}

void addLabelEditCommand(CommandLine& commandLine) {
    struct Arguments {
        QString person;
        QString other;
        std::optional<Label> label;
    };
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "label", Text::tr("Set one pair's label, over whatever the survey says"),
        [](const QString& projectPath, const Arguments& parsedArguments, const Invocation& invocation) {
            const CommandResult result = executeCommand(
                projectPath, makeEditLabelCommand(parsedArguments.person, parsedArguments.other, parsedArguments.label),
                invocation.context);
            const TiesData updatedData(projectPath, invocation.context, result.previousSnapshot.get());
            return updatedData.hasLabels() ? describeLabels(updatedData, invocation.context) : Report();
        });
    addTextOption(command, "PERSON", Text::tr("The id of the respondent"), arguments.person)->required()->type_name("");
    addTextOption(command, "OTHER", Text::tr("The id of the other person"), arguments.other)->required()->type_name("");
    addOption(command, "LABEL", Text::tr("friend, non-friend, unknown, or reset to go by the survey again"),
              [&label = arguments.label](const QString& word) {
                  const auto choiceIndex = parseChoice<int>({"unknown", "non-friend", "friend", "reset"}, word);
                  label = choiceIndex < 3 ? std::optional(static_cast<Label>(choiceIndex - 1)) : std::nullopt;
              })
        ->required()
        ->type_name("");
}

void addPeopleImportCommand(CommandLine& commandLine) {
    struct Arguments {
        QStringList paths;
        AttributeOptions options;
        bool keepsOthers = false;
    };
    auto [command, arguments] = addProjectCommand<Arguments>(
        commandLine, "people", Text::tr("Replace the attributes of people, such as class or country, or add to them"),
        [](const QString& projectPath, const Arguments& parsedArguments, const Invocation& invocation) {
            const CommandResult result =
                executeCommand(projectPath,
                               makeImportAttributesCommand(parsedArguments.paths, parsedArguments.options,
                                                           parsedArguments.keepsOthers),
                               invocation.context);
            Report report = describeAttributes(TiesData(projectPath, invocation.context, result.previousSnapshot.get()),
                                               invocation.context);
            report.append(result.report);
            return report;
        });
    AttributeOptions& options = arguments.options;
    addListOption(command, "FILE", Text::tr("A row for each person: their id, then attributes"), arguments.paths)
        ->required()
        ->expected(1, -1)
        ->allow_extra_args()
        ->type_name("");
    addFlag(command, "--add", Text::tr("Keep the project's attributes of other names"),
            [&arguments] { arguments.keepsOthers = true; });
    addTextOption(command, "--person", Text::tr("The id (default: the column with the log's ids)"),
                  options.personColumn)
        ->type_name("COLUMN");
    addListOption(command, "--attributes", Text::tr("The columns to keep (default: all)"), options.attributeColumns)
        ->delimiter(',')
        ->type_name("COLUMN,...");
    addListOption(command, "--names", Text::tr("Names for the attributes, in the order of their columns"),
                  options.names)
        ->delimiter(',')
        ->type_name("NAME,...");
    addOption(command, "--numbers", Text::tr("The attributes that are numbers (default: by their values and names)"),
              [&options](const QString& names) {
                  options.numericNames = names == noColumnKeyword ? QStringList() : names.split(',');
              })
        ->type_name("NAME,...|none");
    addReadOptions(command, options.readOptions);
}

void addAttributeEditCommand(CommandLine& commandLine) {
    using Edits = std::vector<std::function<void(Attributes&)>>;
    auto [command, edits] = addProjectCommand<Edits>(
        commandLine, "attributes", Text::tr("List the attributes of people, or change them"),
        [](const QString& projectPath, const Edits& parsedEdits, const Invocation& invocation) {
            const auto applyEdits = [&](Attributes& table) {
                for (const auto& edit : parsedEdits) {
                    edit(table);
                }
            };
            if (!parsedEdits.empty()) {
                executeCommand(projectPath, makeEditAttributesCommand(applyEdits), invocation.context);
            }
            return describeAttributes(TiesData(projectPath, invocation.context), invocation.context);
        });
    const auto addEditOption = [&](const std::string& name, const QString& help,
                                   void (*edit)(Attributes&, const QString&)) {
        return addOption(command, name, help,
                         [&edits, edit](const QString& text) { edits.emplace_back(std::bind_back(edit, text)); })
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll)
            ->type_name("NAME");
    };
    addEditOption("--rename", Text::tr("Give an attribute another name"), [](Attributes& table, const QString& text) {
        renameAttribute(table, text.section('=', 0, 0), text.section('=', 1).trimmed());
    })->type_name("OLD=NEW");
    addEditOption("--number", Text::tr("Compare an attribute by its difference"),
                  [](Attributes& table, const QString& name) { setAttributeNumeric(table, name, true); });
    addEditOption("--category", Text::tr("Compare an attribute by equality"),
                  [](Attributes& table, const QString& name) { setAttributeNumeric(table, name, false); });
    addEditOption("--remove", Text::tr("Remove an attribute"), removeAttribute);
}

} // namespace

void addLabelCommands(CommandLine& commandLine) {
    for (const auto registerCommand :
         {addLabelImportCommand, addLabelEditCommand, addPeopleImportCommand, addAttributeEditCommand}) {
        registerCommand(commandLine);
    }
}

} // namespace tiescope
