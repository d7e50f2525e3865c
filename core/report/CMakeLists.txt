tiescope_part(core_report USES core_runtime)
