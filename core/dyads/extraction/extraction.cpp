#include "core/dyads/extraction/extraction.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/dyad_features.h"
#include "core/dyads/extraction/extractors.h"
#include "core/dyads/extraction/file_diagnostics.h"
#include "core/dyads/study/feature_names.h"
#include "core/runtime/parallel.h"
#include "core/store/stored_paths.h"

namespace tiescope {

namespace {

struct ExtractedRow {
    DyadFeatureValues features;
    StreamStatuses streams;
    QMap<Stream, QString> methods;
};

std::vector<ExtractedRow> computeRowFeatures(const QString& projectPath, const Study& study,
                                             const ExtractionSettings& settings, const StudyConstraints& constraints,
                                             const TracingSummary& summary, const RunContext& context) {
    const std::vector<std::optional<std::size_t>> partners = study.findPartnerRows();
    std::vector<ExtractedRow> extractedRows(study.rows.size());
    // Small enough that a batch's traces fit in memory, and large enough that a file of all dyads is rarely unpacked.
    constexpr std::size_t batchSize = 16;
    Stage stage(context, Text::tr("Computing features"), study.rows.size());
    parallelFor(
        context, (study.rows.size() + batchSize - 1) / batchSize, [&](std::size_t batchIndex, std::size_t /*worker*/) {
            readProject(projectPath, context, [&](const Project& transaction) {
                TraceLoader traceLoader(transaction, summary.errors);
                for (std::size_t row = batchIndex * batchSize;
                     row < std::min((batchIndex + 1) * batchSize, study.rows.size()); ++row) {
                    stage.advance();
                    if (partners[row].value_or(row) < row) {
                        continue;
                    }
                    const Conversation conversation =
                        buildConversation(makeDyadRows(study, row, partners[row]), traceLoader, settings, constraints);
                    for (std::size_t participantIndex = 0; participantIndex < (partners[row] ? 2UZ : 1UZ);
                         ++participantIndex) {
                        const std::size_t target = participantIndex == 0 ? row : partners[row].value_or(row);
                        extractedRows[target] = {computeDyadFeatures(conversation, participantIndex),
                                                 conversation.participants[participantIndex].streams,
                                                 conversation.participants[participantIndex].methods};
                    }
                }
            });
        });
    return extractedRows;
}

/// Returns the number of rows with values for each method of `stream`.
std::map<QString, std::size_t> countMethods(const std::vector<ExtractedRow>& rows, Stream stream) {
    std::map<QString, std::size_t> rowCounts;
    for (const ExtractedRow& row : rows) {
        if (row.streams[stream].isUsable()) {
            ++rowCounts[row.methods[stream]];
        }
    }
    return rowCounts;
}

/// Returns the method of most rows for each feature set. A tie goes to the first in alphabetical order.
ExtractionMethods chooseMethods(const std::vector<ExtractedRow>& rows) {
    ExtractionMethods methods;
    for (const StreamType& type : getStreamTypes()) {
        const std::map<QString, std::size_t> rowCounts = countMethods(rows, type.stream);
        if (rowCounts.empty()) {
            continue;
        }
        for (const ExtractedFeatureSet& set : type.featureSets) {
            methods[set.key] =
                std::ranges::max_element(rowCounts, {}, [](const auto& entry) { return entry.second; })->first;
        }
    }
    return methods;
}

void addRereadNotes(StudyRow& row, const TracingSummary& summary) {
    for (const TraceKey& key : listTraceKeys(row.recordings)) {
        if (const auto error = summary.rereadErrors.find(key); error != summary.rereadErrors.end()) {
            for (const StreamType& type : getExtractor(key.kind).streams) {
                QString& note = row.streams[type.stream].note;
                note = (note + ' ' + error->second + ' ' + Text::tr("The file counts as it was last read.")).trimmed();
            }
        }
    }
}

MessageList collectNotices(const Tracer& tracer, const ExtractionMethods& methods, const TracingSummary& summary) {
    MessageList notices;
    if (methods.contains("content") && methods["content"] == tracer.getMethod(TraceKind::Words)) {
        notices += tracer.getNotices(TraceKind::Words);
    } else if (methods.contains("content")) {
        notices << Text::tr("Words keep the counts of an earlier extraction, because the transcripts or the "
                            "dictionary are missing.");
    }
    const QString expressionMethod = methods.value("expression");
    if (expressionMethod == tracer.getMethod(TraceKind::Video)) {
        notices += tracer.getNotices(TraceKind::Video);
    } else if (expressionMethod.startsWith("model-") || expressionMethod == unknownMethod) {
        notices << Text::tr("Expressions keep the scores of an earlier extraction, because the videos or the model "
                            "are missing.");
    }
    if (summary.missingCount > 0) {
        notices << Text::tr("Files that are no longer there, and count as they were last read: %L1.")
                       .arg(summary.missingCount);
    }
    return notices;
}

/// Returns a NaN-filled column for each of the paper's features whose stream some row lists, even if it is unusable.
std::vector<StudyFeature> makeExpectedFeatureColumns(const Study& study) {
    std::vector<StudyFeature> features;
    for (const FeatureSetInfo& set : getPaperFeatureSets()) {
        const StreamType* type = findStreamOfFeatureSet(set.key);
        const bool isListed = type != nullptr && std::ranges::any_of(study.rows, [&](const StudyRow& row) {
                                  return row.streams[type->stream].state != StreamStatus::State::NotListed;
                              });
        for (const QString& name : isListed ? set.names : QStringList()) {
            features.push_back({set.key, name, std::vector(study.rows.size(), qQNaN()), {}, true});
        }
    }
    return features;
}

std::vector<StudyFeature> buildFeatureColumns(const Study& study, const std::vector<ExtractedRow>& extractedRows,
                                              bool paperOnly) {
    std::vector<StudyFeature> features = makeExpectedFeatureColumns(study);
    QHash<QString, std::size_t> columnIndices;
    for (const StudyFeature& feature : features) {
        columnIndices.insert(feature.name.toCaseFolded(), static_cast<std::size_t>(columnIndices.size()));
    }
    for (std::size_t row = 0; row < extractedRows.size(); ++row) {
        for (const DyadFeatureValue& featureValue : extractedRows[row].features) {
            const QString key = featureValue.name.toCaseFolded();
            if (!columnIndices.contains(key) && !paperOnly) {
                columnIndices[key] = features.size();
                features.push_back(
                    {featureValue.set, featureValue.name, std::vector(extractedRows.size(), qQNaN()), {}, true});
            }
            if (columnIndices.contains(key)) {
                // Rounding noise must not look like a feature that varies.
                features[columnIndices[key]].numbers[row] =
                    qIsFinite(featureValue.value) ? std::round(featureValue.value * 1e9) / 1e9 : qQNaN();
            }
        }
    }
    return features;
}

/// A study table column overrides the whole extracted feature of its name, as two methods' values are not comparable.
void replaceExtractedFeatures(Study& study, std::vector<StudyFeature> features) {
    std::erase_if(study.features, [](const StudyFeature& feature) { return feature.isExtracted; });
    QStringList tableFeatureNames;
    std::erase_if(features, [&](const StudyFeature& feature) {
        return study.findFeature(feature.name) != nullptr && !(tableFeatureNames << feature.name).isEmpty();
    });
    if (!tableFeatureNames.isEmpty()) {
        study.extractionNotices << Text::tr("Taken from the table, and not from the recordings: %1.")
                                       .arg(tableFeatureNames.mid(0, 12).join(", ") +
                                            (tableFeatureNames.size() > 12 ? ", …" : ""));
    }
    study.features.insert(study.features.begin(), features.begin(), features.end());
    study.updateFingerprint();
}

} // namespace

DyadRows makeDyadRows(const Study& study, std::size_t rowIndex, std::optional<std::size_t> partnerRowIndex) {
    const StudyRow& own = study.rows[rowIndex];
    return {own, partnerRowIndex ? study.rows[*partnerRowIndex] : StudyRow{own.dyad, own.partner, own.person}};
}

std::pair<Study, TracingSummary> extractFeatures(const QString& projectPath, const ExtractionSettings& settings,
                                                 const RunContext& context) {
    changeProject(projectPath, context, rebaseStoredPaths);
    Study study = requireStudy(projectPath, context);
    if (!study.hasRecordings()) {
        QStringList headers;
        for (const Extractor& extractor : getExtractors()) {
            headers << QString(extractor.fileColumn.key).replace('-', '_');
        }
        const QString lastHeader = headers.takeLast();
        throw Error(Text::tr("The study lists no recordings. Give its table a column %1 or %2.")
                        .arg(headers.join(", "), lastHeader),
                    ErrorHint::Study);
    }
    const QString initialFingerprint = study.fingerprint;
    const std::vector<TraceJob> jobs = listTraceJobs(study);
    const Tracer tracer(settings, jobs, context);
    refreshTraceStamps(projectPath, context);
    TracePlan plan;
    readProject(projectPath, context,
                [&](const Project& transaction) { plan = planTracing(transaction, study, tracer, context); });
    changeProject(projectPath, context, [&](Project& transaction) {
        upgradeTraces(transaction, jobs, tracer);
        writeExtractionSettings(transaction, settings);
    });
    TracingSummary summary = traceRecordings(projectPath, plan.pendingJobs, tracer, context);
    summary.unchangedCount += plan.unchangedCount;
    summary.missingCount = plan.missingCount;

    StudyConstraints constraints;
    readProject(projectPath, context, [&](const Project& transaction) {
        constraints.sharedFaceFiles = findSharedFaceFiles(transaction, study);
    });
    std::vector<ExtractedRow> extractedRows =
        computeRowFeatures(projectPath, study, settings, constraints, summary, context);
    if (countMethods(extractedRows, Stream::Words).size() > 1 ||
        countMethods(extractedRows, Stream::Expressions).size() > 1) {
        constraints.methods = chooseMethods(extractedRows);
        extractedRows = computeRowFeatures(projectPath, study, settings, constraints, summary, context);
    }
    const ExtractionMethods methods = chooseMethods(extractedRows);
    for (std::size_t row = 0; row < study.rows.size(); ++row) {
        study.rows[row].streams = extractedRows[row].streams;
        addRereadNotes(study.rows[row], summary);
    }
    study.extractionNotices = collectNotices(tracer, methods, summary);
    replaceExtractedFeatures(study, buildFeatureColumns(study, extractedRows, settings.usesPaperFeaturesOnly));
    std::vector<StudyRow> displayedRows = study.rows;
    addFileDiagnostics(displayedRows, settings.encoding, context);
    changeProject(projectPath, context, [&](Project& transaction) {
        const std::optional<Study> currentStudy = readStudy(transaction);
        if (!currentStudy || currentStudy->fingerprint != initialFingerprint ||
            currentStudy->listInputFiles() != study.listInputFiles()) {
            throw Error(Text::tr(
                "Another program has changed the study meanwhile. Extract again: finished recordings are kept."));
        }
        writeStudy(transaction, study);

        writeExtractionMethods(transaction, methods);
    });
    study.rows = std::move(displayedRows);
    return {std::move(study), summary};
}

} // namespace tiescope
