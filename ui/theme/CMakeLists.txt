tiescope_part(ui_theme USES core_report Qt6::Gui)
