#include "core/project/project_commands.h"

#include "core/base/text.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/dyads/extraction/missing_files.h"
#include "core/store/excluded_rows_table.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/dataset/scores.h"

namespace tiescope {

namespace {

/// Returns a command that stores `value` through `replaceValue`, which returns the previous value. The undo command
/// stores that one in the same way.
template <typename Value, typename Replace>
ProjectCommand makeReplaceCommand(Value value, const Replace& replaceValue) {
    return {.applyChange = [storedValue = std::make_shared<const Value>(std::move(value)),
                            replaceValue](const CommandTarget& target, const RunContext& context) {
        return CommandResult{.undoCommand = makeReplaceCommand<Value>(
                                 replaceValue(target.projectPath, *storedValue, context), replaceValue)};
    }};
}

ProjectCommand makeLogEditCommand(const LogEdit& edit) {
    ProjectCommand command = makeReplaceCommand(edit, &applyLogEdit);
    command.verifiesLogItself = true;
    return command;
}

} // namespace

ProjectCommand makeEditAttributesCommand(const std::function<void(Attributes&)>& editTable) {
    return {.applyChange = [editTable](const CommandTarget& target, const RunContext& context) {
        const auto previous = std::make_shared<Attributes>();
        changeProject(target.projectPath, context, [&](Project& transaction) {
            Attributes table = readAttributes(transaction);
            table.excludedRows = replaceExcludedRows(transaction, RowSource::People, {}, {});
            *previous = table;
            editTable(table);
            exchangeAttributes(transaction, table);
        });
        return CommandResult{.undoCommand =
                                 makeEditAttributesCommand([previous](Attributes& table) { table = *previous; })};
    }};
}

ProjectCommand makeImportLogCommand(const QStringList& paths, const ImportOptions& options) {
    const auto importFiles = [paths, options](const CommandTarget& target, const RunContext& context) {
        // Beyond this size, only the chunks that are rewritten are checked, so that appending stays quick.
        constexpr std::uint64_t maxVerifiedMembershipCount = 1'000'000;
        if (target.snapshot && target.snapshot->hasLog() &&
            target.snapshot->getLogSummary().membershipCount <= maxVerifiedMembershipCount) {
            try {
                target.snapshot->verifyLog(context);
            } catch (const Error&) {
                // Another import may have replaced the snapshot's log meanwhile, which is no damage.
                if (TiesData(target.projectPath, context).getLogSummary().fingerprint ==
                    target.snapshot->getLogSummary().fingerprint) {
                    throw;
                }
            }
        }
        LogEdit undoEdit;
        const Report report = describeImport(importLog(target.projectPath, paths, options, context, &undoEdit));
        return CommandResult{.report = report, .undoCommand = makeLogEditCommand(undoEdit)};
    };
    return {.applyChange = importFiles, .canCreateProject = true, .verifiesLogItself = true};
}

ProjectCommand makeRemoveImportsCommand(const std::vector<std::int64_t>& importIds) {
    return makeLogEditCommand({.removedImportIds = importIds});
}

ProjectCommand makeImportLabelsCommand(const QString& path, const LabelOptions& options) {
    return {.applyChange = [path, options](const CommandTarget& target, const RunContext& context) {
        LabelOptions checkedOptions = options;
        checkedOptions.logIds = &target.snapshot->getPersonNames(context);
        return makeReplaceCommand(std::optional(LabelFile(path, checkedOptions).readSurvey(context)), &replaceSurvey)
            .applyChange(target, context);
    }};
}

ProjectCommand makeImportAttributesCommand(const QStringList& paths, const AttributeOptions& options,
                                           bool keepsOthers) {
    return {.applyChange = [paths, options, keepsOthers](const CommandTarget& target, const RunContext& context) {
        const TiesData& data = *target.snapshot;
        QStringList notices;
        Attributes added;
        for (const QString& path : paths) {
            AttributeFile file(path, options, data.getPersonNames(context), data.getLogSummary().isCaseMerged);
            added =
                joinAttributes(std::move(added), file.readAttributes(notices, context), AttributeJoin::KeepOtherPeople);
        }
        const auto addAttributes = [&](Attributes& table) {
            table = keepsOthers ? joinAttributes(std::move(table), added, AttributeJoin::ReplaceAttribute) : added;
        };
        CommandResult result = makeEditAttributesCommand(addAttributes).applyChange(target, context);
        result.report.notices = MessageList(notices.begin(), notices.end());
        return result;
    }};
}

ProjectCommand makeEditLabelCommand(const QString& person, const QString& other, std::optional<Label> label) {
    return {.applyChange = [person, other, label](const CommandTarget& target, const RunContext& context) {
        const TiesData& data = *target.snapshot;
        const auto findStoredId = [&](const QString& id) {
            return toQString(data.getPersonNames(context)[toIndex(data.requirePerson(id, context))]);
        };
        const auto storeLabel = [personId = findStoredId(person),
                                 otherId = findStoredId(other)](const QString& projectPath, std::optional<Label> value,
                                                                const RunContext& runContext) {
            return editLabel(projectPath, personId, otherId, value, runContext);
        };
        return makeReplaceCommand(label, storeLabel).applyChange(target, context);
    }};
}

ProjectCommand makeChangeSettingsCommand(const TiesSettings& settings, bool shouldMergeCase) {
    return makeReplaceCommand(
        settings, [shouldMergeCase](const QString& projectPath, const TiesSettings& value, const RunContext& context) {
            return changeSettings(projectPath, value, context, shouldMergeCase);
        });
}

ProjectCommand makeImportModelCommand(const QString& path) {
    return {.applyChange = [path](const CommandTarget& target, const RunContext& context) {
        importSavedModel(*target.snapshot, path, context);
        return CommandResult();
    }};
}

ProjectCommand makeImportStudyCommand(const QString& path, const StudyOptions& options) {
    const auto importStudy = [path, options](const CommandTarget& target, const RunContext& context) {
        const Study study = StudyFile(path, options).read(context);
        storeStudy(target.projectPath, study, context);
        CommandResult result{.report = describeStudy(study)};
        if (study.hasPendingExtraction()) {
            result.report.notices << Text::tr("The table lists recordings. “dyads extract” turns them into features.");
        }
        return result;
    };
    return {.applyChange = importStudy, .canCreateProject = true};
}

ProjectCommand makeExtractFeaturesCommand(const ExtractionSettings& settings) {
    return {.applyChange = [settings](const CommandTarget& target, const RunContext& context) {
        const auto [study, statistics] = extractFeatures(target.projectPath, settings, context);
        return CommandResult{.report = describeExtraction(study, statistics)};
    }};
}

ProjectCommand makeLocateFilesCommand(const QString& directory) {
    return {.applyChange = [directory](const CommandTarget& target, const RunContext& context) {
        return CommandResult{.report =
                                 describeLocatedFiles(locateMissingFiles(target.projectPath, directory, context))};
    }};
}

} // namespace tiescope
