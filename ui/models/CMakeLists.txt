tiescope_part(ui_models QOBJECTS USES core_project Qt6::Gui)
