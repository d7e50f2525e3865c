tiescope_part(core_ties USES core_io core_store core_learn PRIVATE PkgConfig::igraph)
