tiescope_part(core_ties_features USES core_io core_stats core_ties_engine PRIVATE Eigen3::Eigen)
