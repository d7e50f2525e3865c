#include "core/dyads/extraction/file_diagnostics.h"

#include "core/base/ids.h"
#include "core/base/text.h"
#include "core/dyads/extraction/extractors.h"
#include "core/dyads/extraction/tracer.h"

#include <QFileInfo>

#include <algorithm>
#include <expected>

namespace tiescope {

namespace {

bool isTextFile(const TraceKey& key) {
    return getExtractor(key.kind).readsText && QFileInfo(key.file).isFile();
}

QString formatRedactedError(const TraceKey& key) {
    return Error({key.file}, Text::tr("The file is not valid for its column. An extraction reports the cause.")).text();
}

/// The parties of a transcript, or the parser's error.
using ParseResult = std::expected<std::vector<SpeakerIdentity>, QString>;

ParseResult parseTextFile(const TraceJob& job, const QString& encoding, const RunContext& context) {
    std::vector<SpeakerIdentity> parties;
    try {
        if (job.key.kind != TraceKind::Words) {
            std::ignore =
                Tracer({.encoding = encoding}, {}, context).extractTrace(job, context, [](double /*fraction*/) {});
        } else {
            PartyIndexer addParty(parties);
            for (const Utterance& turn : readTranscript(job.key.file, {encoding, job.speakers}, context).utterances) {
                addParty(turn.speaker);
            }
        }
    } catch (const Cancelled&) {
        throw;
    } catch (const std::exception& failure) {
        return std::unexpected(convertToError(failure).text());
    }
    return parties;
}

QString describeSpeakers(const std::vector<SpeakerIdentity>& parties, const QString& dyad) {
    constexpr qsizetype maxNameCount = 12;
    QStringList names;
    for (const SpeakerIdentity& party : parties) {
        if ((party.dyad.isEmpty() || party.dyad.compare(dyad, Qt::CaseInsensitive) == 0) && !party.name.isEmpty() &&
            names.size() < maxNameCount && !names.contains(party.name, Qt::CaseInsensitive)) {
            names << party.name;
        }
    }
    return names.isEmpty() ? QString() : ' ' + Text::tr("The transcript's speakers are %1.").arg(names.join(", "));
}

} // namespace

QString redactFileError(const TraceKey& key, const Error& error) {
    return isTextFile(key) ? formatRedactedError(key) : error.text();
}

void addFileDiagnostics(std::span<StudyRow> rows, const QString& encoding, const RunContext& context) {
    Study study;
    study.rows.assign_range(rows);
    const std::vector<TraceJob> jobs = listTraceJobs(study);
    std::map<TraceKey, ParseResult> results;
    for (StudyRow& row : rows) {
        StreamStatus& words = row.streams[Stream::Words];
        for (const TraceKey& key : listTraceKeys(row.recordings)) {
            const QString redactedError = formatRedactedError(key);
            const bool hasSpeakerNote =
                key.kind == TraceKind::Words && words.state != StreamStatus::State::NotListed && !words.note.isEmpty();
            const bool hasError = std::ranges::any_of(
                row.streams, [&](const StreamStatus& status) { return status.note.contains(redactedError); });
            if (!(hasSpeakerNote || hasError) || !isTextFile(key)) {
                continue;
            }
            if (!results.contains(key)) {
                results[key] =
                    parseTextFile(*std::ranges::lower_bound(jobs, key, std::less(), &TraceJob::key), encoding, context);
            }
            if (const ParseResult& result = results[key]) {
                words.note += describeSpeakers(*result, row.dyad);
            } else {
                for (StreamStatus& status : row.streams) {
                    status.note.replace(redactedError, result.error());
                }
            }
        }
    }
}

} // namespace tiescope
