tiescope_part(ui_pages QOBJECTS USES ui_widgets)
