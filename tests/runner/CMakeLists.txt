add_folder_tests(runner "runner" common)

# A lesson that makes the mistake that it is asked for, and one that claims the keys and the mouse.
foreach(program mistakes walker)
    add_executable(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE common)
    set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
endforeach()

if(LINUX)
    foreach(library pretend_busy_server pretend_driver pretend_hidpi)
        add_library(${library} MODULE ${library}.cpp)
        target_include_directories(${library} SYSTEM PRIVATE $<TARGET_PROPERTY:SDL2::SDL2,INTERFACE_INCLUDE_DIRECTORIES>)
        target_link_libraries(${library} PRIVATE ${CMAKE_DL_LIBS})
        set_target_properties(${library} PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
    endforeach()
endif()
