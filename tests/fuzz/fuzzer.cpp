#include "targets.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer sets the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const tiescope::FuzzTarget target = tiescope::getFuzzTargets().at(qEnvironmentVariable("TIESCOPE_FUZZ"));
    tiescope::runFuzzTarget(target, {reinterpret_cast<const char*>(data), size});
    return 0;
}
