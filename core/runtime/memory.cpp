#include "core/runtime/memory.h"

#include <QDir>
#include <QFile>
#include <QProcessEnvironment>

#include <malloc.h>
#include <unistd.h>

#include <algorithm>

namespace tiescope {

namespace {

QString readSystemFile(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()).trimmed() : QString();
}

std::uint64_t getSystemPageBytes() {
    return static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
}

} // namespace

std::optional<std::uint64_t> readMemoryLimit(const QString& rootDirectory, const QProcessEnvironment& environment) {
    std::optional<std::uint64_t> lowestLimit;
    // An absent value, and cgroup v2's "max", read as 0.
    const auto applyLimit = [&](std::uint64_t bytes) {
        if (bytes > 0) {
            lowestLimit = std::min(bytes, lowestLimit.value_or(bytes));
        }
    };
    // Each line is "hierarchy:controllers:path". That of cgroup v2 has no controllers.
    for (const QString& line : readSystemFile(rootDirectory + "/proc/self/cgroup").split('\n')) {
        const QString controllers = line.section(':', 1, 1);
        if (!controllers.isEmpty() && !controllers.split(',').contains("memory")) {
            continue;
        }
        QString directory = rootDirectory + "/sys/fs/cgroup/" + controllers;
        for (const QString& component : line.section(':', 2).split('/')) {
            directory += '/' + component;
            applyLimit(readSystemFile(directory + (controllers.isEmpty() ? "/memory.max" : "/memory.limit_in_bytes"))
                           .toULongLong());
        }
    }
    constexpr std::uint64_t mebibyte = 1 << 20;
    applyLimit(environment.value("SLURM_MEM_PER_NODE").toULongLong() * mebibyte);
    applyLimit(environment.value("SLURM_MEM_PER_CPU").toULongLong() *
               environment.value("SLURM_CPUS_ON_NODE", "1").toULongLong() * mebibyte);
    return lowestLimit;
}

std::uint64_t getDefaultMemoryBudget() {
    static const std::uint64_t budget =
        std::min(static_cast<std::uint64_t>(sysconf(_SC_PHYS_PAGES)) * getSystemPageBytes(),
                 readMemoryLimit({}, QProcessEnvironment::systemEnvironment()).value_or(UINT64_MAX)) /
        2;
    return budget;
}

std::uint64_t measureResidentBytes() {
    malloc_trim(0);
    return readSystemFile("/proc/self/statm").section(' ', 1, 1).toULongLong() * getSystemPageBytes();
}

} // namespace tiescope
