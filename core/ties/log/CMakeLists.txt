tiescope_part(core_ties_log USES core_store)
