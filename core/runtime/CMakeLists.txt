tiescope_part(core_runtime USES core_base TBB::tbb)
