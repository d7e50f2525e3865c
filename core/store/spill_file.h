#pragma once

#include <QString>

#include <cstdint>
#include <string>
#include <string_view>

namespace tiescope {

/// Throws Error if the disk that holds `projectPath` has less than `requiredBytes` free.
void requireDiskSpace(const QString& projectPath, std::uint64_t requiredBytes);

/// A temporary file in the project's directory. It is unlinked on creation, so the system removes it however the
/// process ends. Failures to create, write or read it throw Error.
class SpillFile {
public:
    /// A byte range in the file.
    struct Extent {
        std::int64_t offset = 0;
        std::size_t size = 0;
    };

    explicit SpillFile(QString projectPath);
    ~SpillFile();
    Q_DISABLE_COPY_MOVE(SpillFile)

    Extent append(std::string_view bytes);
    /// Any number of threads may read at once.
    [[nodiscard]] std::string read(Extent extent) const;
    /// Frees the disk space of `extent`, if the file system supports hole punching.
    void discard(Extent extent) const;

private:
    [[noreturn]] void throwIoError() const;

    QString m_projectPath;
    int m_descriptor = -1;
    std::int64_t m_size = 0;
};

} // namespace tiescope
