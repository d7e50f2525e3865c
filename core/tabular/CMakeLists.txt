tiescope_part(core_tabular USES core_runtime core_io PRIVATE simdjson::simdjson ${READSTAT_LIBRARY} ${CMAKE_DL_LIBS})
