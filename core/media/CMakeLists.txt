tiescope_part(core_media USES core_report core_tabular PRIVATE opencv Qt6::Network)
target_compile_definitions(core_media PRIVATE TIESCOPE_CASCADES="${OPENCV_CASCADES}")
