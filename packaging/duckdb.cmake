# Finds the optional DuckDB library and the ICU that it needs. The programs load it at run time, through their RPATH.
# Sets duckdb_libraries, which is empty without it, and duckdb_link_directory.
set(TIESCOPE_CONDA_PREFIX ${PROJECT_SOURCE_DIR}/build-conda CACHE PATH "The conda environment that has libduckdb")

file(GLOB duckdb_libraries CONFIGURE_DEPENDS ${TIESCOPE_CONDA_PREFIX}/lib/libduckdb.so ${TIESCOPE_CONDA_PREFIX}/lib/libicu*.so.*)
list(FILTER duckdb_libraries INCLUDE REGEX "/(libduckdb\\.so|libicu(data|i18n|uc)\\.so\\.[0-9]+)$")
if(NOT duckdb_libraries MATCHES "libduckdb")
    message(STATUS "Parquet cannot be read until packaging/install-conda-packages has installed libduckdb.")
    set(duckdb_libraries)
endif()

# The environment's own directory would also replace the system's OpenSSL and C++ runtime.
set(duckdb_link_directory ${PROJECT_BINARY_DIR}/duckdb)
file(REMOVE_RECURSE ${duckdb_link_directory})
file(MAKE_DIRECTORY ${duckdb_link_directory})
foreach(library ${duckdb_libraries})
    cmake_path(GET library FILENAME library_name)
    file(CREATE_LINK ${library} ${duckdb_link_directory}/${library_name} SYMBOLIC)
endforeach()
list(APPEND CMAKE_BUILD_RPATH ${duckdb_link_directory})
# The sanitizers intercept dlopen, and only an RPATH applies to their call.
add_link_options(LINKER:--disable-new-dtags)
