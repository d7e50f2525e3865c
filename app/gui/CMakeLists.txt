add_executable(tiescope main.cpp)
target_link_libraries(tiescope PRIVATE ui_shell)
