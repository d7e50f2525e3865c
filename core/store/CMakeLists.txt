tiescope_part(core_store USES core_report PRIVATE SQLiteCpp SQLite3::SQLite3 zstd::libzstd_shared)
