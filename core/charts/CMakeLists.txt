tiescope_part(core_charts USES core_stats)
