tiescope_part(core_stats USES core_report)
