tiescope_part(core_project USES core_ties_simulation core_ties_analyses core_dyads_import core_dyads_simulation
                                core_dyads_analyses)
