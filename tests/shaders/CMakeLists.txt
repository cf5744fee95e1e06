add_folder_tests(shaders "shaders")

add_executable(expand_shader expand_shader.cpp)
target_link_libraries(expand_shader PRIVATE common)
set_target_properties(expand_shader PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
