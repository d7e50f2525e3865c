#include "core/dyads/import/listed_recordings.h"

#include "core/base/ids.h"
#include "core/base/intervals.h"
#include "core/base/text.h"
#include "core/tabular/seconds.h"

#include <QDir>
#include <QSet>

namespace tiescope {

namespace {

/// A table typed on Windows or a Mac may differ from the names on disk in its slashes and letter case.
QString findListedFile(const QDir& directory, QString listedPath) {
    if (listedPath.isEmpty()) {
        return {};
    }
    listedPath.replace('\\', '/');
    // Concatenated directly, because QDir treats a leading colon as a resource path.
    QString path =
        QDir::cleanPath(listedPath.startsWith('/') ? listedPath : directory.absolutePath() + '/' + listedPath);
    if (QFile::exists(path)) {
        return path;
    }
    QString resolvedPath;
    for (const QString& part : path.split('/', Qt::SkipEmptyParts)) {
        QStringList matchingNames{part};
        if (!QFile::exists(resolvedPath + '/' + part)) {
            matchingNames = QDir(resolvedPath + '/').entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
            matchingNames.removeIf(
                [&](const QString& name) { return foldCase(name.toStdString()) != foldCase(part.toStdString()); });
        }
        if (matchingNames.size() != 1) {
            return path;
        }
        resolvedPath += '/' + matchingNames.front();
    }
    return resolvedPath;
}

/// Returns the one-based channel number, 0 for all channels, or a negative number if `text` is invalid.
double parseChannelNumber(const QString& text, bool isZeroBased, NumberStyle style) {
    const QStringList names{"", "left", "right", "mono", "l", "r"};
    if (const qsizetype nameIndex = names.indexOf(text.toLower()); nameIndex >= 0) {
        return static_cast<double>(nameIndex % 3);
    }
    const double number = parseNumber(text.toStdString(), style).value_or(-2) + (isZeroBased ? 1 : 0);
    return number == std::floor(number) ? number : -1;
}

} // namespace

void addRecordings(Study& study, const StudyCells& cells, const StudyRoles& roles, NumberStyle style) {
    QHash<QString, QStringList> cellsByKey;
    for (std::size_t column = 0; column < roles.size(); ++column) {
        if (const StudyRole role = roles[column].value_or(StudyRole::Feature); role < StudyRole::Item) {
            cellsByKey[getStudyColumns()[toIndex(role)].key] = cells.columns[column].categories;
        }
    }
    QSet<QString> zeroBasedAudioFiles;
    for (qsizetype row = 0; const QString& channel : cellsByKey.value("channel")) {
        const QString audio = cellsByKey.value("audio").value(row++);
        zeroBasedAudioFiles << (parseNumber(channel.toStdString(), style) == 0.0 ? audio : QString());
    }
    const QDir directory = QFileInfo(study.file).dir();
    for (qsizetype index = 0; StudyRow& row : study.rows) {
        const auto getCell = [&](const QString& key) { return cellsByKey.value(key).value(index); };
        const auto requireInRange = [&](const QString& key, double value, Interval allowedRange,
                                        const QString& messageTemplate) {
            if (!getCell(key).isEmpty() && (qIsNaN(value) || value < allowedRange.low || value > allowedRange.high)) {
                throw Error({study.file}, Message(Text::tr("%1 in dyad %2: %3"))
                                              .arg(quoteId(row.person), quoteId(row.dyad),
                                                   Message(messageTemplate).arg(quoteValue(getCell(key)))));
            }
            return getCell(key).isEmpty() ? 0 : value;
        };
        const auto parseNumericCell = [&](const QString& key) {
            return parseSeconds(getCell(key).toStdString(), style).value_or(qQNaN());
        };
        Recordings& recordings = row.recordings = {.speaker = getCell("speaker")};
        for (const Extractor& extractor : getExtractors()) {
            recordings.addFile(extractor.kind, findListedFile(directory, getCell(extractor.fileColumn.key)));
        }
        if (recordings.files.contains(TraceKind::Sound)) {
            recordings.channel = static_cast<std::size_t>(requireInRange(
                "channel",
                parseChannelNumber(getCell("channel"), zeroBasedAudioFiles.contains(getCell("audio")), style), {0, 64},
                Text::tr("the channel %1 is not a number, left or right.")));
        }
        if (!recordings.listFiles().isEmpty()) {
            recordings.offsetSeconds =
                requireInRange("offset", parseNumericCell("offset"), {-maxRecordingSeconds, maxRecordingSeconds},
                               Text::tr("the offset %1 is not a number of seconds."));
            recordings.fps =
                requireInRange("fps", parseNumericCell("fps"), {0.1, 10'000}, Text::tr("%1 is not a frame rate."));
        }
        markStreamsPending(row);
        ++index;
    }
}

} // namespace tiescope
