tiescope_part(core_graph USES core_stats PRIVATE PkgConfig::igraph)
