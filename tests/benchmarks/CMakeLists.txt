add_executable(kernels kernels.cpp)
target_link_libraries(kernels PRIVATE core_project)

add_executable(window_times window_times.cpp)
target_link_libraries(window_times PRIVATE ui_shell Qt6::Test)

set_target_properties(kernels window_times PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
