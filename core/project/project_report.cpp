#include "core/project/project_report.h"

#include "core/base/text.h"
#include "core/dyads/analyses/dyad_evaluation.h"
#include "core/dyads/analyses/dyad_timeline.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/analyses/study_overview.h"
#include "core/ties/analyses/activity.h"
#include "core/ties/analyses/history.h"
#include "core/ties/analyses/overview.h"
#include "core/ties/analyses/pair_inspection.h"
#include "core/ties/analyses/sensitivity.h"
#include "core/ties/analyses/tree_analysis.h"

#include <QDate>
#include <QFileInfo>

namespace tiescope {

namespace {

using SectionAppender =
    std::function<void(const QString& title, const QString& methodText, const std::function<Report()>& analyse)>;

void addLabelledSections(const SectionAppender& appendSection, const TiesData& data, const ReportOptions& options,
                         const RunContext& context) {
    const SplitOptions splits{.seed = data.seed()};
    appendSection(Text::tr("Labels"), {}, [&] { return describeLabels(data, context); });
    appendSection(
        Text::tr("Predictors"),
        Text::tr("Each feature was tested alone in a logistic regression, after Merritt et al. (2013), and all "
                 "together in a ridge logistic regression on log-scaled features, shrunk towards a pretrained model. "
                 "The combined model also uses what other respondents of the training half said about the two people. "
                 "Respondents were split at random "
                 "into training and test halves. AUC and average precision are means over the test halves, and "
                 "intervals resample respondents. The curves pool all labelled pairs, each scored by the models that "
                 "were not trained on its respondent."),
        [&] {
            return evaluatePredictors(data, {QStringList{"all"} + listBuiltInScoreKeys(data), splits}, context).report;
        });
    appendSection(
        Text::tr("History"),
        Text::tr("AUC was measured within bins of respondents by their number of events. Small bins were merged."),
        [&] { return analyseHistory(data, {.splits = splits}, context).report; });
    appendSection(
        Text::tr("Tree"),
        Text::tr("Classification trees were grown on the training half, pruned by cross-validation inside it, and "
                 "scored on the test half. The first split's tree is shown."),
        [&] { return analyseTrees(data, {options.treeFeatures, true, splits}, context).report; });
}

void addTiesSections(const SectionAppender& appendSection, const TiesData& data, const ReportOptions& options,
                     const RunContext& context) {
    appendSection(Text::tr("Data"),
                  Text::tr("Time was cut into bins. Two people met when they shared an event, when their stays "
                           "overlapped, or when their check-ins or positions coincided to within one bin width. Every "
                           "directed pair that met was given features."),
                  [&] {
                      Report report = describeLog(data);
                      report.tables.push_back(describeImports(data).getTable("imports"));
                      report.append(describeActivity(data, context));
                      if (data.hasAttributes()) {
                          report.append(describeAttributes(data, context));
                      }
                      return report;
                  });
    if (data.hasLabels()) {
        addLabelledSections(appendSection, data, options, context);
    }
    appendSection(
        Text::tr("Network"),
        Text::tr("Two people are tied if their score in either direction is at or above the threshold. Agreement with "
                 "the labels is optimistic where they chose the threshold."),
        [&] {
            NetworkOptions network = options.network;
            network.includesDrawing = true;
            network.usesPseudonyms = false;
            return inferNetwork(data, network, context);
        });
    if (!options.person.isEmpty()) {
        appendSection(Text::tr("The chosen pair"), {}, [&] {
            return inspectPair(
                       data,
                       {data.requirePerson(options.person, context), data.requirePerson(options.otherPerson, context)},
                       context)
                .report;
        });
    }
    appendSection(
        Text::tr("Sensitivity"),
        Text::tr("The analysis was repeated with other bin widths and maximum lags, one setting at a time. The rule "
                 "chose the threshold anew for each."),
        [&] {
            if (constexpr std::uint64_t maxRowCount = 2'000'000; data.getLogSummary().rowCount > maxRowCount) {
                throw Error(Text::tr("The sensitivity analysis repeats the whole analysis many times, so a report "
                                     "omits it above %L1 rows.")
                                .arg(maxRowCount));
            }
            const auto* rule = std::get_if<ThresholdRule>(&options.network.threshold);
            return analyseSensitivity(data, resolveScoreKey(data, options.network, context), context,
                                      rule != nullptr ? std::optional(*rule) : std::nullopt)
                .report;
        });
}

void addStudySections(const SectionAppender& appendSection, const Study& study, const QString& projectPath,
                      const ReportOptions& options, const RunContext& context) {
    const QString extractionMethodText =
        Text::tr("Features were extracted from the listed files, after Table 1 of Frommel et al. (2020). Speech and "
                 "blinks come from Tiescope's own detectors unless other tools' times or scores were given, and the "
                 "notices under Study name the word lists and the expression model.");
    appendSection(Text::tr("Study"), study.hasRecordings() ? extractionMethodText : QString(), [&] {
        Report report = describeStudy(study);
        report.tables.push_back(makeStudyRowTable(study, true));
        if (study.hasRecordings()) {
            report.tables.push_back(makeStreamStateTable(study));
        }
        return report;
    });
    if (study.hasRecordings()) {
        appendSection(Text::tr("The chosen dyad"), {}, [&] {
            const QString dyad = options.dyad.isEmpty() ? study.rows.front().dyad : options.dyad;
            return Report{.fields = {{{"dyad", Text::tr("Dyad"), Format::Id}, dyad}},
                          .figures = computeDyadTimeline(projectPath, study, {dyad}, context).figures};
        });
    }
    appendSection(
        Text::tr("Models"),
        options.dyadOptions.protocol == Protocol::Published
            ? Text::tr("Affiliation was predicted as Frommel et al. (2020) published it. Features were selected and "
                       "models tuned on the rows that were also tested, so the scores are optimistic.")
            : Text::tr("Affiliation was predicted from the features of Frommel et al. (2020) in nested "
                       "cross-validation. Dyads stayed whole, and imputation, selection and tuning saw only the "
                       "training folds. Bayes factors compare each dyad's held-out loss with that of a baseline. "
                       "Each set was evaluated on the rows that have it, and grades are adjusted for the number of "
                       "results."),
        [&] { return evaluateDyads(study, options.dyadOptions, context).report; });
}

} // namespace

ReportDocument buildProjectReport(const TiesData& data, const ReportOptions& options, const RunContext& context) {
    const Pseudonyms pseudonyms = data.makePseudonyms(options.network.usesPseudonyms);
    ReportDocument document{QFileInfo(data.projectPath()).completeBaseName(),
                            Text::tr("A report from Tiescope, %1.").arg(QDate::currentDate().toString(Qt::ISODate))};
    if (pseudonyms.isEnabled()) {
        document.subtitle += ' ' + Text::tr("Ids are pseudonyms, and text that may hold ids is withheld.");
    }
    const SectionAppender appendSection = [&](const QString& title, const QString& methodText,
                                              const std::function<Report()>& analyse) {
        if (const std::expected<Report, Error> report = captureError(analyse)) {
            document.sections.push_back({title, methodText, pseudonyms.applyPseudonyms(*report)});
        } else {
            const Error& error = report.error();
            // A corrupt project or an invalid option is not an analysis result, so it aborts the report.
            if (error.hasFilePosition() || error.hint() == ErrorHint::Usage) {
                throw Error(error);
            }
            document.sections.push_back({title,
                                         {},
                                         pseudonyms.applyPseudonyms(Report{
                                             .notices = {Text::tr("This could not be computed."), error.message()}})});
        }
    };

    if (data.hasLog()) {
        addTiesSections(appendSection, data, options, context);
    }
    if (const std::optional<Study> study = findStudy(data.projectPath(), context)) {
        addStudySections(appendSection, *study, data.projectPath(), options, context);
    }
    if (document.sections.empty()) {
        throw Error(Text::tr("The project has no log yet."), ErrorHint::Log);
    }
    return document;
}

} // namespace tiescope
