tiescope_part(core_io USES core_base PRIVATE FastFloat::fast_float PkgConfig::libzip ZLIB::ZLIB zstd::libzstd_shared)
