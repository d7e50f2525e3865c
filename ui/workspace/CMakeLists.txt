tiescope_part(ui_workspace QOBJECTS USES core_project Qt6::Gui)
