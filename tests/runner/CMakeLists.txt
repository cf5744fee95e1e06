add_folder_tests(runner "runner" common)

# A lesson that makes the mistake that it is asked for, and one that claims the keys and the mouse.
foreach(program mistakes walker)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE common)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
endforeach()

if(LINUX)
    add_library(pretend_hidpi MODULE pretend_hidpi.cpp)
    target_include_directories(pretend_hidpi SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
    target_link_libraries(pretend_hidpi PRIVATE ${CMAKE_DL_LIBS})
    set_target_properties(pretend_hidpi PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
endif()
