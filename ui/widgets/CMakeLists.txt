tiescope_part(ui_widgets QOBJECTS USES ui_plots ui_models ui_workspace PRIVATE Qt6::Svg)

file(GLOB icons CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/icons/*.svg)
qt_add_resources(ui_widgets icons PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${icons})
