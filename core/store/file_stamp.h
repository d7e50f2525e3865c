#pragma once

#include "core/runtime/run_context.h"

#include <QString>

namespace tiescope {

/// Identifies one state of a file.
struct FileStamp {
    qint64 size = -1; ///< -1 if there is no file.
    qint64 modifiedMilliseconds = 0;
    QString contentHash; ///< Empty if it has not been computed. Tiescope 0.1.0 stored none.

    [[nodiscard]] bool exists() const { return size >= 0; }
    [[nodiscard]] bool hasSameMetadata(const FileStamp& other) const {
        return size == other.size && modifiedMilliseconds == other.modifiedMilliseconds;
    }
};

/// Returns the stamp of the file at `path`, without a content hash.
FileStamp readFileStamp(const QString& path);

/// Returns the hash of the content of the file at `path`, or an empty string if it cannot be opened.
QString hashFileContent(const QString& path, const RunContext& context);

/// Whether the file at `path` has the size of `stamp`, and its content hash if `stamp` has one.
bool hasStampedContent(const QString& path, const FileStamp& stamp, const RunContext& context);

/// Converts between a stamp and its stored text: the fields, separated by spaces.
QString formatFileStamp(const FileStamp& stamp);
FileStamp parseFileStamp(const QString& text);

} // namespace tiescope
