include(GNUInstallDirs)

set(id org.tiescope.Tiescope)
install(TARGETS tiescope tiescope-cli)

# Debian 12's C++ runtime is older than the compiler's, so the programs bring their own. An RPATH, unlike a RUNPATH,
# also holds for the libraries that they load, and takes precedence over LD_LIBRARY_PATH.
set(runtime_directory lib/tiescope)
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/runtime)
foreach(library libstdc++.so.6 libgcc_s.so.1)
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-file-name=${library}
                    OUTPUT_VARIABLE link_path OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    file(REAL_PATH ${link_path} library_path)
    set(stripped_path ${CMAKE_CURRENT_BINARY_DIR}/runtime/${library})
    add_custom_command(OUTPUT ${stripped_path} DEPENDS ${library_path} VERBATIM
                       COMMAND ${CMAKE_STRIP} --strip-unneeded -o ${stripped_path} ${library_path})
    list(APPEND runtime_libraries ${stripped_path})
endforeach()
add_custom_target(private_runtime DEPENDS ${runtime_libraries})
install(FILES ${runtime_libraries} DESTINATION ${runtime_directory})
cmake_path(RELATIVE_PATH runtime_directory BASE_DIRECTORY ${CMAKE_INSTALL_BINDIR} OUTPUT_VARIABLE relative_directory)
foreach(program tiescope tiescope-cli)
    add_dependencies(${program} private_runtime)
    set_target_properties(${program} PROPERTIES INSTALL_RPATH $ORIGIN/${relative_directory})
    target_link_options(${program} PRIVATE LINKER:--disable-new-dtags)
endforeach()

foreach(library ${duckdb_libraries})
    file(REAL_PATH ${library} library_path)
    cmake_path(GET library FILENAME library_name)
    install(FILES ${library_path} DESTINATION ${runtime_directory} RENAME ${library_name})
endforeach()
if(duckdb_libraries)
    install(DIRECTORY ${TIESCOPE_CONDA_PREFIX}/licenses DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiescope)
endif()

install(FILES desktop/${id}.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES desktop/${id}.metainfo.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/metainfo)
install(FILES desktop/${id}.xml DESTINATION ${CMAKE_INSTALL_DATADIR}/mime/packages)
install(FILES ../resources/icons/tiescope.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps
        RENAME ${id}.svg)
install(FILES man/tiescope.1 man/tiescope-cli.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ../README.md ../CHANGELOG.md DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiescope)
install(FILES ../LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiescope RENAME copyright)
install(DIRECTORY ../docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/tiescope)

# Libraries are found in the binaries. What is only run or read has to be named.
file(STRINGS packages/running running REGEX "^[^#]")
list(JOIN running ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS_PRIVATE_DIRS ${CMAKE_CURRENT_BINARY_DIR}/runtime ${duckdb_link_directory})
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_NAME tiescope)
set(CPACK_PACKAGE_CONTACT "The Tiescope developers")
set(CPACK_PACKAGE_DESCRIPTION "Tiescope finds hidden friendships in logs of who interacted with whom and when,
and predicts how close two people felt from their speech, words, faces and play.")
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
