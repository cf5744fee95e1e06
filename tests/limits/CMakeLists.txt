if(NOT LINUX)  # these tests need LD_PRELOAD and prlimit
    return()
endif()
add_folder_tests(limits "limits")

add_library(restless MODULE restless.cpp)
target_link_libraries(restless PRIVATE ${CMAKE_DL_LIBS})
set_target_properties(restless PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
