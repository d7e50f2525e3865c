find_package(Catch2 2.13 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Test)
include(Catch)

add_subdirectory(support)
add_subdirectory(benchmarks)
add_subdirectory(fuzz)

# Tests tagged [datasets] need the public data sets, which are not part of the project.
function(tiescope_tests directory)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${directory}/*.cpp ${directory}/*.h)
    add_executable(${directory}_tests ${sources})
    target_link_libraries(${directory}_tests PRIVATE tests_support ${ARGN})
    set_target_properties(${directory}_tests PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
    if(DEFINED ENV{TIESCOPE_DATASETS})
        catch_discover_tests(${directory}_tests TEST_PREFIX "${directory}: " TEST_SPEC "*"
                             PROPERTIES TIMEOUT 600 ENVIRONMENT "TIESCOPE_DATASETS=$ENV{TIESCOPE_DATASETS}")
    else()
        catch_discover_tests(${directory}_tests TEST_PREFIX "${directory}: " TEST_SPEC "~[datasets]" PROPERTIES TIMEOUT 600)
    endif()
endfunction()

tiescope_tests(core Catch2::Catch2WithMain fuzz_targets PkgConfig::igraph SQLiteCpp zstd::libzstd_shared)

tiescope_tests(cli Catch2::Catch2WithMain Qt6::Gui Qt6::Network SQLiteCpp)
target_compile_definitions(cli_tests PRIVATE TIESCOPE_CLI="$<TARGET_FILE:tiescope-cli>")
add_dependencies(cli_tests tiescope-cli)

tiescope_tests(ui ui_shell Qt6::Test Qt6::Svg SQLiteCpp)
set_source_files_properties(ui/main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

add_test(NAME "translations: No string is missing" COMMAND ${PROJECT_SOURCE_DIR}/translations/check)
add_test(NAME "ui: The pages fit in German" COMMAND ui_tests "[tour]")
set_tests_properties("translations: No string is missing" PROPERTIES ENVIRONMENT LUPDATE=${LUPDATE})
set_tests_properties("ui: The pages fit in German" PROPERTIES ENVIRONMENT TIESCOPE_LANGUAGE=de TIMEOUT 600)
add_test(NAME "manual: The commands run as written" COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/manual ${PROJECT_BINARY_DIR}/bin)

file(GLOB case_files CONFIGURE_DEPENDS data/cases/*/case.json)
foreach(case_file ${case_files})
    cmake_path(GET case_file PARENT_PATH case_directory)
    cmake_path(GET case_directory FILENAME case_name)
    add_test(NAME "cases: ${case_name}"
             COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cases $<TARGET_FILE:tiescope-cli> ${case_directory})
endforeach()
