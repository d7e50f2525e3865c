tiescope_part(core_dyads USES core_io core_store core_learn)
