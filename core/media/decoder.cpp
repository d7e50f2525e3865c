#include "core/media/decoder.h"

#include "core/base/intervals.h"
#include "core/base/text.h"
#include "core/media/declared_size.h"
#include "core/tabular/seconds.h"

#include <QDeadlineTimer>
#include <QFileInfo>
#include <QRegularExpression>

namespace tiescope {

Decoder::Decoder(const QString& path, Stream stream, const QStringList& outputOptions, const RunContext& context,
                 ProgressCallback onProgress)
    : m_path(path), m_stream(stream), m_context(context), m_onProgress(std::move(onProgress)) {
    const QFileInfo file(path);
    if (!file.isFile()) {
        throw Error({path}, Text::tr("There is no such file."));
    }
    // One thread each, since recordings are decoded side by side. In MPEG-TS and Ogg, FFmpeg removes a timestamp gap
    // that exceeds dts_delta_threshold; only a gap of over an hour is taken for a clock reset.
    const QStringList inputOptions =
        QString("-nostdin -hide_banner -nostats -loglevel level+info -protocol_whitelist file -threads 1 "
                "-filter_threads 1 -dts_delta_threshold 3600 -i")
            .split(' ');
    // The stream specifier V excludes cover pictures.
    const QStringList streamOptions{
        "-map", stream == Stream::Audio ? "0:a:0" : "0:V:0", "-map_metadata", "-1", "-flush_packets", "0"};
    // In those formats, time 0 is the start of the earliest mapped stream. This empty output maps all of them.
    const QStringList emptyOutput = QString("-map 0:a:u? -map 0:V:u? -c copy -t 0 -f null -").split(' ');
    m_process.start("ffmpeg",
                    inputOptions + QStringList{"file:" + file.absoluteFilePath()} + streamOptions + outputOptions +
                        QStringList{"pipe:1"} + emptyOutput,
                    QIODevice::ReadOnly);
    if (!m_process.waitForStarted()) {
        throw Error({path}, Text::tr("Recordings are decoded by the program ffmpeg, which cannot be started. Is it "
                                     "installed?"));
    }
}

Decoder::~Decoder() {
    m_process.kill();
    m_process.waitForFinished();
}

std::size_t Decoder::read(std::span<char> buffer) {
    constexpr std::chrono::minutes readTimeout(2);
    QDeadlineTimer deadline(readTimeout);
    std::size_t filledBytes = 0;
    while (true) {
        m_context.throwIfCancelled();
        const qint64 byteCount =
            m_process.read(buffer.data() + filledBytes, static_cast<qint64>(buffer.size() - filledBytes));
        filledBytes += static_cast<std::size_t>(std::max<qint64>(byteCount, 0));
        readLogMessages();
        if (filledBytes == buffer.size()) {
            return filledBytes;
        }
        if (m_process.state() == QProcess::NotRunning) {
            checkExitStatus();
            return filledBytes;
        }
        if (m_process.waitForReadyRead(50)) {
            deadline.setRemainingTime(readTimeout);
        } else if (deadline.hasExpired()) {
            throw Error({m_path}, Text::tr("FFmpeg produced no output within the read timeout of %1 s.")
                                      .arg(std::chrono::seconds(readTimeout).count()));
        }
    }
}

QByteArray Decoder::readLine() {
    constexpr qsizetype maxLineLength = 1000;
    QByteArray line;
    for (char next = 0; line.size() < maxLineLength && read({&next, 1}) == 1 && next != '\n';) {
        line += next;
    }
    return line;
}

void Decoder::parseInputMessage(const QString& line) {
    static const QRegularExpression formatPattern(R"(^\[info\] Input #0, (\w+))");
    static const QRegularExpression durationPattern(R"(^\[info\]\s+Duration: ([\d:.]+)(?:, start: ([\d.]+))?)");
    static const QRegularExpression extraStreamPattern(R"(^\[info\]\s+Stream #0:[1-9])");
    if (const QRegularExpressionMatch formatMatch = formatPattern.match(line);
        formatMatch.hasMatch() && m_formatName.isEmpty()) {
        m_formatName = formatMatch.captured(1);
    }
    if (const QRegularExpressionMatch durationMatch = durationPattern.match(line);
        durationMatch.hasMatch() && !m_declaredSeconds) {
        m_declaredSeconds = parseSeconds(durationMatch.captured(1).toStdString());
        m_startSeconds = durationMatch.captured(2).toDouble();
    }
    const bool isCoverPicture = line.contains("(attached pic)");
    m_hasVideoStream = m_hasVideoStream || (line.contains(": Video: ") && !isCoverPicture);
    m_hasSeveralStreams = m_hasSeveralStreams || (line.contains(extraStreamPattern) && !isCoverPicture);
    m_isDurationEstimated = m_isDurationEstimated || line.contains("Estimating duration from bitrate");
    m_isStreamMissing = m_isStreamMissing || line.contains("matches no streams");
}

void Decoder::readLogMessages() {
    static const QRegularExpression errorPattern(
        R"(\[(?:error|fatal|panic)\] *(.+)|\[warning\] *(.*(?:corrupt decoded|do not match|prematurely).*))");
    QList<QByteArray> lines = (m_partialLogLine + m_process.readAllStandardError()).split('\n');
    m_partialLogLine = lines.takeLast().right(4096);
    for (const QString line : lines) {
        if (m_frameLogHandler && line.startsWith("[Parsed_") && line.contains("showinfo_")) {
            m_frameLogHandler(line);
            continue;
        }
        parseInputMessage(line);
        if (const QRegularExpressionMatch errorMatch = errorPattern.match(line);
            errorMatch.hasMatch() && m_firstErrorMessage.isEmpty()) {
            m_firstErrorMessage = errorMatch.captured(errorMatch.lastCapturedIndex()).section(": ", -1).trimmed();
        }
    }
}

void Decoder::checkExitStatus() const {
    if (m_process.exitStatus() == QProcess::CrashExit) {
        throw Error({m_path}, Text::tr("The decoder crashed on this file."));
    }
    if (m_isStreamMissing) {
        throw MissingStreamError({m_path}, m_stream == Stream::Audio ? Text::tr("The file has no sound.")
                                                                     : Text::tr("The file has no picture."));
    }
    if (m_process.exitCode() != 0) {
        throw makeDecodeError();
    }
}

Error Decoder::makeDecodeError() const {
    return {
        {m_path},
        m_firstErrorMessage.isEmpty()
            ? Text::tr("The file cannot be decoded as a recording.")
            : Text::tr("The file cannot be decoded as a recording: %1.").arg(quoteValue(m_firstErrorMessage).toText())};
}

void Decoder::reportDecodedSeconds(double seconds) {
    m_decodedSeconds = seconds;
    if (seconds > maxRecordingSeconds) {
        throw Error(
            {m_path},
            Text::tr("The recording is longer than %1 hours, which is the limit.").arg(maxRecordingSeconds / 3600));
    }
    if (m_onProgress && m_declaredSeconds > 0) {
        m_onProgress(std::min(1.0, seconds / m_declaredSeconds.value_or(1)));
    }
}

void Decoder::discardEstimatedDuration() {
    // The Ogg demuxer counts all samples of a chained file at the initial sample rate.
    if (m_isDurationEstimated || m_formatName == "ogg") {
        m_declaredSeconds.reset();
    }
}

double Decoder::getExpectedSeconds() const {
    double declaredSeconds = m_declaredSeconds.value_or(0);
    if (m_firstErrorMessage.isEmpty()) {
        // The duration may be that of another stream, and some containers count it from timestamp 0.
        declaredSeconds = m_hasSeveralStreams || m_isDurationEstimated ? 0 : declaredSeconds - m_startSeconds;
    }
    const auto declaredBytes = static_cast<double>(readDeclaredFileSize(m_path).value_or(0));
    return std::max(declaredSeconds, m_decodedSeconds * declaredBytes / static_cast<double>(QFileInfo(m_path).size()));
}

QString Decoder::requireCompleteAndGetWarning() const {
    if (m_decodedSeconds == 0) {
        throw makeDecodeError();
    }
    if (const double expectedSeconds = getExpectedSeconds(); m_decodedSeconds < 0.95 * expectedSeconds - 0.5) {
        throw TruncatedRecordingError({m_path},
                                      Text::tr("The file is damaged: only %L1 of its %L2 seconds can be decoded.")
                                          .arg(std::floor(m_decodedSeconds))
                                          .arg(std::round(expectedSeconds)));
    }
    return m_firstErrorMessage.isEmpty()
               ? QString()
               : Text::tr("The decoder continued after an error: %1.").arg(quoteValue(m_firstErrorMessage).toText());
}

} // namespace tiescope
