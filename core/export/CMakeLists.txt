tiescope_part(core_export USES core_report core_tabular PRIVATE PkgConfig::xlsxwriter)

qt_add_resources(core_export report PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${PROJECT_SOURCE_DIR}/resources/report.css)
