tiescope_part(core_cluster USES core_project)
