#pragma once

#include "core/io/text_source.h"

struct zip; // NOLINT(readability-identifier-naming): libzip's type.

namespace tiescope {

/// Reads the entries of a ZIP file. Every failure throws Error.
class ZipArchive {
public:
    explicit ZipArchive(const QString& path);

    /// Entry names are compared in any letter case.
    [[nodiscard]] bool hasEntry(const QString& name) const;

    /// Returns a stream of the entry, which must not outlive the archive. Reading throws Error if the entry expands to
    /// more than both 32 MiB and 200 times the archive's size, and at its end if its checksum is wrong.
    [[nodiscard]] std::unique_ptr<ProgressByteSource> openEntry(const QString& name) const;

private:
    QString m_path;
    std::unique_ptr<zip, void (*)(zip*)> m_archive;
};

} // namespace tiescope
