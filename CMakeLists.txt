cmake_minimum_required(VERSION 4.4)
project(Tiescope VERSION 0.2.0 DESCRIPTION "A workbench for the study of social ties" LANGUAGES C CXX)

# Clang builds only the fuzzer.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 16)
    message(FATAL_ERROR "Tiescope requires GCC 16 or later, and ${CMAKE_CXX_COMPILER} is GCC "
                        "${CMAKE_CXX_COMPILER_VERSION}. Set CXX to a newer compiler, and use a new build directory.")
endif()

option(TIESCOPE_TESTS "Build the tests and benchmarks" ON)

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Gui Network Widgets Svg PrintSupport)
find_program(LRELEASE lrelease HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_program(LUPDATE lupdate HINTS ${QT6_INSTALL_PREFIX}/${QT6_INSTALL_BINS} REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)

find_package(CLI11 REQUIRED)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(FastFloat REQUIRED)
find_package(simdjson REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(SQLiteCpp REQUIRED)
# The SQLiteCpp package refers to SQLite by a target name that CMake has deprecated.
get_target_property(sqlitecpp_dependencies SQLiteCpp INTERFACE_LINK_LIBRARIES)
list(TRANSFORM sqlitecpp_dependencies REPLACE "SQLite::SQLite3" "SQLite3::SQLite3")
set_target_properties(SQLiteCpp PROPERTIES INTERFACE_LINK_LIBRARIES "${sqlitecpp_dependencies}")
find_package(TBB REQUIRED)
find_package(ZLIB REQUIRED)
find_package(zstd REQUIRED)
find_library(READSTAT_LIBRARY readstat REQUIRED)
find_library(LIBSVM_LIBRARY svm REQUIRED)
find_path(LIBSVM_INCLUDE_DIR svm.h PATH_SUFFIXES libsvm REQUIRED)
# OpenCV's own CMake files come only with all of its modules, and all that those need.
find_path(OPENCV_INCLUDE_DIR opencv2/objdetect.hpp PATH_SUFFIXES opencv4 REQUIRED)
find_path(OPENCV_CASCADES haarcascade_frontalface_alt2.xml PATH_SUFFIXES share/opencv4/haarcascades
          PATHS ${CMAKE_SYSTEM_PREFIX_PATH} REQUIRED)
add_library(opencv INTERFACE)
target_include_directories(opencv SYSTEM INTERFACE ${OPENCV_INCLUDE_DIR})
foreach(module objdetect dnn imgproc core)
    find_library(OPENCV_${module} opencv_${module} REQUIRED)
    target_link_libraries(opencv INTERFACE ${OPENCV_${module}})
endforeach()
find_package(PkgConfig REQUIRED)
pkg_check_modules(igraph REQUIRED IMPORTED_TARGET igraph>=0.10)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
include(packaging/duckdb.cmake)

# Without fused multiply-add, x86-64 and Arm round alike.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers -ffp-contract=off)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_TO_ASCII EIGEN_DONT_PARALLELIZE)
add_link_options(LINKER:--as-needed)

# Makes the current directory a library. A part sees only its own headers and those of the parts it USES, so an
# include against the direction of the layers does not compile.
function(tiescope_part name)
    cmake_parse_arguments(PARSE_ARGV 1 part "QOBJECTS" "" "USES;PRIVATE")
    file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
    add_library(${name} STATIC ${sources})

    file(RELATIVE_PATH directory ${PROJECT_SOURCE_DIR} ${CMAKE_CURRENT_SOURCE_DIR})
    set(root ${PROJECT_BINARY_DIR}/include/${name})
    cmake_path(GET directory PARENT_PATH layer)
    file(MAKE_DIRECTORY ${root}/${layer})
    file(CREATE_LINK ${CMAKE_CURRENT_SOURCE_DIR} ${root}/${directory} SYMBOLIC)

    target_include_directories(${name} PUBLIC ${root})
    target_link_libraries(${name} PUBLIC ${part_USES} PRIVATE ${part_PRIVATE})
    set_target_properties(${name} PROPERTIES AUTOMOC ${part_QOBJECTS})
endfunction()

add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

if(TIESCOPE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
