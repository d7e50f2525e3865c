add_library(fuzz_targets STATIC targets.cpp stored_targets.cpp table_targets.cpp)
target_include_directories(fuzz_targets PUBLIC .)
target_link_libraries(fuzz_targets PUBLIC core_project PRIVATE SQLiteCpp PkgConfig::libzip)
target_compile_definitions(fuzz_targets PRIVATE TIESCOPE_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")

# Only Clang has libFuzzer. Elsewhere the entry point is compiled, and not linked.
if(CMAKE_CXX_FLAGS_DEBUG MATCHES "fuzzer-no-link")
    add_executable(fuzzer fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    add_library(fuzzer OBJECT fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE fuzz_targets)
