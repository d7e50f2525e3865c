#include "core/runtime/memory.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QProcessEnvironment>

namespace tiescope {

TEST_CASE("The memory limit is the lowest of cgroup v1, cgroup v2 and Slurm") {
    const TemporaryProject scratch;
    const auto writeSystemFile = [&](const QString& path, std::string_view content) {
        REQUIRE(QFileInfo(scratch.filePath(path)).dir().mkpath("."));
        std::ignore = scratch.writeFile(path, content);
    };
    QProcessEnvironment environment;
    const auto readLimit = [&] { return readMemoryLimit(scratch.filePath("."), environment).value_or(0); };
    CHECK(readLimit() == 0);

    writeSystemFile("proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/slurm/job_7/step_0\n0::/user/session\n");
    writeSystemFile("sys/fs/cgroup/user/session/memory.max", "max\n");
    writeSystemFile("sys/fs/cgroup/user/memory.max", "9000000000\n");
    CHECK(readLimit() == 9'000'000'000);

    writeSystemFile("sys/fs/cgroup/memory/slurm/job_7/step_0/memory.limit_in_bytes", "9223372036854771712\n");
    writeSystemFile("sys/fs/cgroup/memory/slurm/job_7/memory.limit_in_bytes", "8000000000\n");
    CHECK(readLimit() == 8'000'000'000);

    environment.insert("SLURM_MEM_PER_CPU", "1024");
    environment.insert("SLURM_CPUS_ON_NODE", "4");
    CHECK(readLimit() == std::uint64_t{4} << 30);
    environment.insert("SLURM_MEM_PER_NODE", "2048");
    CHECK(readLimit() == std::uint64_t{2} << 30);
}

} // namespace tiescope
