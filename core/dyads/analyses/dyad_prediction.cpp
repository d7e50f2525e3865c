#include "core/dyads/analyses/dyad_prediction.h"

#include "core/base/text.h"
#include "core/dyads/modeling/model_compatibility.h"
#include "core/dyads/modeling/trained_model.h"

namespace tiescope {

namespace {

std::vector<ReportField> makeTrainedModelFields(const TrainedModel& model) {
    return {makeTextField("set", Text::tr("Set"), model.set),
            makeTextField("model", Text::tr("Model"), getModelKeys()[static_cast<qsizetype>(model.kind)]),
            makeTextField("task", Text::tr("Task"), getTaskKeys()[static_cast<qsizetype>(model.task)]),
            makeCountField("inputs", Text::tr("Inputs"), model.inputs.size())};
}

Table makeDyadPredictionTable(const Study& study, const TrainedModel& model, bool shouldSkipRatedRows) {
    const bool isClassification = model.task == Task::Classify;
    Table table{
        "predictions",
        Text::tr("Predictions"),
        {{"dyad", Text::tr("Dyad"), Format::Id},
         {"person", Text::tr("Person"), Format::Id},
         {"prediction", Text::tr("Predicted"), Format::Score,
          isClassification ? Text::tr("A score from 0 to 1. Above one half, the model expects a rating of %1 or more.")
                                 .arg(model.highClassThreshold)
                           : QString()}}};
    if (isClassification) {
        table.columns.push_back({"class", Text::tr("Class")});
    }
    const Eigen::VectorXd predicted = model.predictStudy(study);
    for (Eigen::Index index = 0; const StudyRow& row : study.rows) {
        const double value = predicted[index++];
        if (!shouldSkipRatedRows || !row.outcome) {
            table.rows.push_back({row.dyad, row.person, makeNumberCell(value),
                                  qIsNaN(value) ? Cell() : Cell(value > 0.5 ? "high" : "low")});
            table.rows.back().resize(table.columns.size());
        }
    }
    return table;
}

} // namespace

Report trainAndSaveModel(const Study& study, const TrainingOptions& options, const QString& modelPath,
                         const RunContext& context) {
    const Design design(study);
    const TrainedModel model = trainDyadModel(design, options.set, options.model, options.task, options.seed, context);
    saveDyadModel(model, modelPath, study.protectedFiles);
    std::vector<ReportField> fields = makeTrainedModelFields(model);
    fields.push_back(makeCountField("rows", Text::tr("Rows"), design.restrictToSet(options.set).size()));
    return {.fields = fields,
            .notices = {Text::tr("A model file holds no ids, but ratings and feature values can be read from it. Share "
                                 "it as you would the data.")},
            .provenance = study.makeProvenanceFields()};
}

Report applySavedModel(const Study& study, const QString& modelPath) {
    const TrainedModel model = loadCompatibleModel(modelPath, study);
    Report report{.fields = makeTrainedModelFields(model),
                  .tables = {makeDyadPredictionTable(study, model, false)},
                  .provenance = study.makeProvenanceFields()};
    if (const auto unpredictedRowCount =
            std::ranges::count(report.tables[0].rows, Cell(), [](const std::vector<Cell>& row) { return row[2]; });
        unpredictedRowCount > 0) {
        report.notices << Text::tr("Rows without a prediction, because they have none of the model's features or a "
                                   "value far outside the training range: %L1.")
                              .arg(unpredictedRowCount);
    }
    if (model.records.empty()) {
        report.notices << Text::tr("This model file does not record how its features were made, so only their means "
                                   "and standard deviations were checked. Train the model again to add the record.");
    }
    return report;
}

Table predictUnratedRows(const Study& study, const TrainingOptions& options, const RunContext& context) {
    return makeDyadPredictionTable(
        study, trainDyadModel(Design(study), options.set, options.model, options.task, options.seed, context), true);
}

} // namespace tiescope
