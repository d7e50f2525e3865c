#pragma once

#include "core/base/error.h"
#include "core/runtime/run_context.h"

#include <QProcess>

#include <optional>
#include <span>

namespace tiescope {

/// The recording is readable, but lacks the requested audio or video stream.
class MissingStreamError : public Error {
public:
    using Error::Error;
};

/// The recording decodes to much less than the length that its header declares.
class TruncatedRecordingError : public Error {
public:
    using Error::Error;
};

/// Receives the fraction of a recording that has been processed, from 0 to 1.
using ProgressCallback = std::function<void(double)>;

/// Decodes one stream of a recording in an ffmpeg child process, so any format is supported and a crash only causes an
/// Error. The process reads only local files, and its read-ahead is limited by the pipe buffer.
class Decoder {
public:
    enum class Stream : std::uint8_t { Audio, Video };

    /// Starts ffmpeg with `outputOptions`. Throws Error if `path` is not a file or ffmpeg cannot be started.
    Decoder(const QString& path, Stream stream, const QStringList& outputOptions, const RunContext& context,
            ProgressCallback onProgress);
    Q_DISABLE_COPY_MOVE(Decoder)
    ~Decoder();

    /// `handler` receives each line that the filters showinfo and ashowinfo log.
    void setFrameLogHandler(std::function<void(const QString&)> handler) { m_frameLogHandler = std::move(handler); }

    /// Fills `buffer` and returns the number of bytes read, which is smaller only at the end of the stream. Throws
    /// Error if decoding fails or the read timeout of 2 minutes expires.
    std::size_t read(std::span<char> buffer);
    /// Reads a line of at most 1000 bytes, and returns it without the newline.
    QByteArray readLine();

    /// Records that `seconds` have been decoded and reports progress. Throws Error above `maxRecordingSeconds`.
    void reportDecodedSeconds(double seconds);

    /// Discards a duration that FFmpeg estimated from the initial bit rate, which is invalid after a format change.
    void discardEstimatedDuration();

    /// Throws TruncatedRecordingError if the stream is incomplete, and Error if nothing was decoded. Otherwise returns
    /// a notice about decoding errors, which is empty if there were none.
    [[nodiscard]] QString requireCompleteAndGetWarning() const;

    /// Returns the error for an undecodable file, with FFmpeg's first error message if there is one.
    [[nodiscard]] Error makeDecodeError() const;
    [[nodiscard]] bool hasVideoStream() const { return m_hasVideoStream; }
    /// The name of FFmpeg's demuxer, such as "mpegts".
    [[nodiscard]] const QString& formatName() const { return m_formatName; }

private:
    void readLogMessages();
    void parseInputMessage(const QString& line);
    [[nodiscard]] double getExpectedSeconds() const;
    void checkExitStatus() const;

    QString m_path;
    Stream m_stream;
    const RunContext& m_context;
    ProgressCallback m_onProgress;
    std::function<void(const QString&)> m_frameLogHandler;
    QProcess m_process;
    QString m_formatName;
    QByteArray m_partialLogLine;
    QString m_firstErrorMessage;
    bool m_isStreamMissing = false;
    bool m_hasVideoStream = false;
    bool m_hasSeveralStreams = false;
    bool m_isDurationEstimated = false;
    std::optional<double> m_declaredSeconds;
    double m_startSeconds = 0;
    double m_decodedSeconds = 0;
};

} // namespace tiescope
