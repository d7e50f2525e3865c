file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
add_executable(tiescope-cli ${sources})
target_link_libraries(tiescope-cli PRIVATE core_cluster ui_plots CLI11::CLI11)
