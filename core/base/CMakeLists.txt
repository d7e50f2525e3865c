tiescope_part(core_base USES Qt6::Core TBB::tbb PRIVATE PkgConfig::xxhash)
target_compile_definitions(core_base PRIVATE TIESCOPE_VERSION="${PROJECT_VERSION}")
