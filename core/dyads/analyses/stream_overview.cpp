#include "core/dyads/analyses/stream_overview.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/stats/ranking.h"

namespace tiescope {

namespace {

QString getStreamStateTitle(StreamStatus::State state) {
    return std::array{QString("–"), Text::tr("waiting"), Text::tr("ready"), Text::tr("partly"),
                      Text::tr("missing")}[toIndex(state)];
}

QString explainMissingValue(const StudyRow& row, const StudyFeature& feature) {
    if (const StreamType* type = feature.isExtracted ? findStreamOfFeatureSet(feature.set) : nullptr) {
        const StreamStatus status = row.streams.value(type->stream);
        if (status.state == StreamStatus::State::Ready) {
            return Text::tr("The recording has too little data to compute the feature.");
        }
        return status.note.isEmpty() ? Text::tr("No recording is listed.") : status.note;
    }
    return Text::tr("The cell in the study's table is empty.");
}

} // namespace

QString getStreamTitle(Stream stream) {
    const auto type = std::ranges::find(getStreamTypes(), stream, &StreamType::stream);
    return type == getStreamTypes().end() ? QString() : type->title;
}

Table makeStreamStateTable(const Study& study) {
    Table table{"streams",
                Text::tr("Streams"),
                {{"dyad", Text::tr("Dyad"), Format::Id}, {"person", Text::tr("Person"), Format::Id}}};
    for (const StreamType& type : getStreamTypes()) {
        table.columns.push_back({type.key, type.title});
    }
    for (const StudyRow& row : study.rows) {
        std::vector<Cell>& cells = table.rows.emplace_back(std::vector<Cell>{row.dyad, row.person});
        for (const StreamType& type : getStreamTypes()) {
            cells.emplace_back(getStreamStateTitle(row.streams.value(type.stream).state));
        }
    }
    return table;
}

Table makeStreamNoteTable(const Study& study, std::span<const std::uint32_t> rowIndices) {
    Table table{"notes",
                Text::tr("Notes on streams"),
                {{"dyad", Text::tr("Dyad"), Format::Id},
                 {"person", Text::tr("Person"), Format::Id},
                 {"stream"},
                 {"stream_title", Text::tr("Stream")},
                 {"state", Text::tr("State")},
                 {"note", Text::tr("Note"), Format::Private}}};
    for (const std::uint32_t rowIndex : rowIndices) {
        const StudyRow& row = study.rows[rowIndex];
        for (const StreamType& type : getStreamTypes()) {
            if (const StreamStatus status = row.streams.value(type.stream);
                !status.note.isEmpty() && status.state != StreamStatus::State::NotListed) {
                table.rows.push_back(
                    {row.dyad, row.person, type.key, type.title, getStreamStateTitle(status.state), status.note});
            }
        }
    }
    return table;
}

QString explainMissingFeature(const Study& study, const StudyFeature& feature) {
    std::map<QString, std::size_t> countsByReason;
    for (std::size_t row = 0; row < study.rows.size(); ++row) {
        if (feature.isMissing(row)) {
            ++countsByReason[explainMissingValue(study.rows[row], feature)];
        }
    }
    if (countsByReason.empty()) {
        return {};
    }
    const QString& mostFrequentReason =
        std::ranges::max_element(countsByReason, {}, [](const auto& reason) { return reason.second; })->first;
    return countsByReason.size() == 1 ? mostFrequentReason : Text::tr("For instance: %1").arg(mostFrequentReason);
}

Report describeExtraction(const Study& study, const TracingSummary& statistics) {
    std::ptrdiff_t missingStreamCount = 0;
    for (const StudyRow& row : study.rows) {
        missingStreamCount += std::ranges::count(row.streams, StreamStatus::State::Missing, &StreamStatus::state);
    }
    Report report{
        .fields = {makeCountField("files_read", Text::tr("Files read"), statistics.tracedCount),
                   makeCountField("files_unchanged", Text::tr("Files unchanged"),
                                  statistics.unchangedCount + statistics.missingCount),
                   makeCountField("files_failed", Text::tr("Files that failed"),
                                  statistics.errors.size() + statistics.rereadErrors.size()),
                   makeCountField("missing_streams", Text::tr("Streams without features"), missingStreamCount),
                   makeCountField("feature_count", Text::tr("Features"), study.features.size())},
        .tables = {makeStreamNoteTable(study, makeIndexSequence(study.rows.size()))},
        .notices = study.extractionNotices,
        .provenance = study.makeProvenanceFields()};
    if (missingStreamCount > 0) {
        const auto& notes = report.tables.front().rows;
        const auto firstMissingNote =
            std::ranges::find(notes, Cell(getStreamStateTitle(StreamStatus::State::Missing)),
                              [stateIndex = report.getTable("notes").getColumnIndex("state")](
                                  const std::vector<Cell>& note) { return note[stateIndex]; });
        report.notices << Message(Text::tr("Streams without features: %L1. The first: %2"))
                              .arg(missingStreamCount)
                              .arg(markPrivate(firstMissingNote == notes.end()
                                                   ? QString()
                                                   : std::get<QString>(firstMissingNote->back())));
    }
    return report;
}

Report describeLocatedFiles(const LocatedFiles& located) {
    Table table{"files",
                Text::tr("Missing files"),
                {{"file", Text::tr("File"), Format::Private}, {"found", Text::tr("Found at"), Format::Private}}};
    for (const QString& path : located.missingPaths) {
        table.rows.push_back({path, located.newPaths.contains(path) ? Cell(located.newPaths[path]) : Cell()});
    }
    return {.fields = {makeCountField("files_located", Text::tr("Files located"), located.newPaths.size()),
                       makeCountField("files_missing", Text::tr("Files still missing"),
                                      located.missingPaths.size() - located.newPaths.size())},
            .tables = {table}};
}

} // namespace tiescope
