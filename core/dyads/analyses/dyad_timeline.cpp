#include "core/dyads/analyses/dyad_timeline.h"

#include "core/base/text.h"
#include "core/dyads/analyses/stream_overview.h"
#include "core/dyads/analyses/timeline_figure.h"
#include "core/dyads/extraction/dyad_features.h"
#include "core/dyads/extraction/extraction.h"
#include "core/dyads/extraction/file_diagnostics.h"
#include "core/dyads/modeling/model_compatibility.h"
#include "core/runtime/parallel.h"

namespace tiescope {

namespace {

constexpr qsizetype firstWindowFeatureColumn = 3;

/// The feature values of one person in one time window.
struct WindowSample {
    std::uint32_t rowIndex = 0;
    Interval window;
    DyadFeatureValues featureValues;

    [[nodiscard]] const DyadFeatureValue* findFeature(const QString& name) const {
        const auto featureValue = std::ranges::find(featureValues, name, &DyadFeatureValue::name);
        return featureValue == featureValues.end() ? nullptr : &*featureValue;
    }
};

std::vector<WindowSample> computeWindowSamples(const Conversation& conversation, const RowList& rows,
                                               double windowSeconds, const RunContext& context) {
    constexpr double maxStepCount = 240;
    const double maxStartTime = conversation.computeDuration() - windowSeconds;
    const double stepCount = std::min(maxStepCount, std::ceil(12 * maxStartTime / windowSeconds));
    std::vector<WindowSample> samples((static_cast<std::size_t>(stepCount) + 1) * rows.size());
    parallelFor(context, samples.size(), [&](std::size_t index, std::size_t /*worker*/) {
        const std::size_t stepIndex = index / rows.size();
        const double start = maxStartTime * static_cast<double>(stepIndex) / stepCount;
        const std::size_t participantIndex = index % rows.size();
        samples[index] = {rows[participantIndex],
                          {start, start + windowSeconds},
                          computeDyadFeatures(conversation, participantIndex, Interval{start, start + windowSeconds})};
    });
    return samples;
}

Table makeWindowTable(const Study& study, const std::vector<WindowSample>& samples) {
    Table table{"windows",
                Text::tr("Windows"),
                {{"person", Text::tr("Person"), Format::Id},
                 {"start", Text::tr("Start"), Format::Number},
                 {"end", Text::tr("End"), Format::Number}}};
    for (const WindowSample& sample : samples) {
        table.rows.push_back({study.rows[sample.rowIndex].person, sample.window.low, sample.window.high});
    }
    for (const StudyFeature& feature : study.features) {
        std::vector<Cell> cells;
        for (const WindowSample& sample : samples) {
            const DyadFeatureValue* featureValue = sample.findFeature(feature.name);
            cells.push_back(featureValue == nullptr ? Cell() : makeNumberCell(featureValue->value));
        }
        if (feature.isExtracted && std::ranges::count(cells, Cell()) < std::ssize(cells)) {
            table.columns.push_back({feature.name, feature.name, Format::Number});
            for (std::size_t row = 0; row < cells.size(); ++row) {
                table.rows[row].push_back(cells[row]);
            }
        }
    }
    return table;
}

/// Predicts each window as a separate dyad. Features that grow with time are scaled to `duration` seconds.
Eigen::VectorXd predictWindowSamples(const Study& study, const std::vector<WindowSample>& samples, double duration,
                                     const TrainedModel& model) {
    Study windowStudy;
    for (const WindowSample& sample : samples) {
        windowStudy.rows.push_back({QString::number(sample.window.low, 'g', 17), study.rows[sample.rowIndex].person});
    }
    for (const StudyFeature& feature : study.features) {
        StudyFeature& values = windowStudy.features.emplace_back(StudyFeature{feature.set, feature.name});
        for (const WindowSample& sample : samples) {
            const DyadFeatureValue* featureValue = feature.isExtracted ? sample.findFeature(feature.name) : nullptr;
            const double durationScale = duration / (sample.window.high - sample.window.low);
            values.numbers.push_back(
                featureValue == nullptr
                    ? feature.numbers[sample.rowIndex]
                    : featureValue->value * (featureValue->windowScaling == DyadFeatureValue::WindowScaling::Cumulative
                                                 ? durationScale
                                                 : 1));
            values.categories += feature.categories.mid(sample.rowIndex, 1);
        }
    }
    return model.predictStudy(windowStudy);
}

/// Returns `figure` with one series per person: column `columnIndex` of `windows` against the window midpoints.
Figure addWindowSeries(const Table& windows, std::size_t columnIndex, const QStringList& personIds, Figure figure) {
    for (const QString& person : personIds) {
        Series series{.name = person,
                      .style = figure.series.empty() ? SeriesStyle::Primary : SeriesStyle::Secondary,
                      .isPersonId = true};
        for (const std::vector<Cell>& row : windows.rows) {
            if (const auto* value = std::get_if<double>(&row[columnIndex]);
                value != nullptr && row[0] == Cell(person)) {
                series.addPoint((std::get<double>(row[1]) + std::get<double>(row[2])) / 2, *value);
            }
        }
        figure.series.push_back(series);
    }
    return figure;
}

} // namespace

QStringList listWindowFeatures(const Report& timeline) {
    QStringList names;
    for (const Column& windowColumn : timeline.getTable("windows").columns) {
        names << windowColumn.key;
    }
    names.removeAll("prediction");
    return names.mid(firstWindowFeatureColumn);
}

Report computeDyadTimeline(const QString& projectPath, const Study& study, const TimelineOptions& options,
                           const RunContext& context) {
    RowList rows = makeIndexSequence(study.rows.size());
    std::erase_if(rows, [&](std::uint32_t row) { return study.rows[row].dyad != options.dyad; });
    if (rows.empty() || rows.size() > 2) {
        throw Error(Message(Text::tr("The study has no dyad %1.")).arg(quoteId(options.dyad)));
    }
    if (study.hasPendingExtraction()) {
        throw Error(Text::tr("Features have not been extracted from the recordings yet."), ErrorHint::Extraction);
    }
    Conversation conversation;
    ExtractionSettings settings;
    readProject(projectPath, context, [&](const Project& transaction) {
        const std::map<TraceKey, QString> noErrors;
        TraceLoader traceLoader(transaction, noErrors);
        settings = readExtractionSettings(transaction);
        conversation =
            buildConversation(makeDyadRows(study, rows[0], rows.size() == 2 ? std::optional(rows[1]) : std::nullopt),
                              traceLoader, settings,
                              {readExtractionMethods(transaction).value_or(ExtractionMethods()),
                               findSharedFaceFiles(transaction, study)});
    });
    Study displayedStudy;
    for (const std::uint32_t row : rows) {
        displayedStudy.rows.push_back(study.rows[row]);
    }
    addFileDiagnostics(displayedStudy.rows, settings.encoding, context);
    QStringList personIds;
    for (const std::uint32_t row : rows) {
        personIds << study.rows[row].person;
    }
    const double windowSeconds = std::min(options.windowSeconds, conversation.computeDuration() / 3);
    const std::vector<WindowSample> samples = windowSeconds > 0
                                                  ? computeWindowSamples(conversation, rows, windowSeconds, context)
                                                  : std::vector<WindowSample>();
    Report report{.tables = {makeWindowTable(study, samples),
                             makeStreamNoteTable(displayedStudy, makeIndexSequence(rows.size()))},
                  .provenance = study.makeProvenanceFields()};
    const Figure timeline = makeTimelineFigure(conversation, personIds);
    const QStringList features = listWindowFeatures(report);
    if (!timeline.series.empty()) {
        report.figures.push_back(timeline);
    }
    if (features.isEmpty()) {
        report.notices << Text::tr("This dyad has no features with times.");
        return report;
    }
    Table& windows = report.tables.front();
    const QString windowSecondsText = formatNumber(std::round(10 * windowSeconds) / 10, Format::Number);
    const qsizetype featureIndex = std::max<qsizetype>(0, features.indexOf(options.feature));
    report.figures.push_back(
        addWindowSeries(windows, static_cast<std::size_t>(firstWindowFeatureColumn + featureIndex), personIds,
                        {"over-time",
                         Text::tr("Over time"),
                         Text::tr("In a window of %1 s around each moment.").arg(windowSecondsText),
                         timeline.x,
                         {features[featureIndex]}}));
    if (!options.modelPath.isEmpty()) {
        const Eigen::VectorXd predicted = predictWindowSamples(study, samples, conversation.computeDuration(),
                                                               loadCompatibleModel(options.modelPath, study));
        windows.columns.push_back({"prediction", Text::tr("Predicted"), Format::Score});
        for (Eigen::Index index = 0; std::vector<Cell>& row : windows.rows) {
            row.push_back(makeNumberCell(predicted[index++]));
        }
        report.figures.push_back(addWindowSeries(
            windows, windows.columns.size() - 1, personIds,
            {"prediction",
             Text::tr("Prediction"),
             Text::tr("What the model would predict had the whole conversation gone like the %1 s around "
                      "each moment. Nobody rated these moments, so it is exploratory.")
                 .arg(windowSecondsText),
             timeline.x,
             {Text::tr("Predicted affiliation")}}));
    }
    return report;
}

} // namespace tiescope
