tiescope_part(ui_plots QOBJECTS USES ui_theme Qt6::Widgets PRIVATE core_io QCustomPlotQt6::QCustomPlotQt6 Qt6::Svg)
target_compile_definitions(ui_plots PRIVATE QCUSTOMPLOT_USE_LIBRARY)
# qcustomplot.h is written with Qt's keywords.
target_compile_options(ui_plots PRIVATE -UQT_NO_KEYWORDS)
