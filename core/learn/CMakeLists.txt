tiescope_part(core_learn USES core_stats Eigen3::Eigen PRIVATE ${LIBSVM_LIBRARY})
target_include_directories(core_learn SYSTEM PRIVATE ${LIBSVM_INCLUDE_DIR})
