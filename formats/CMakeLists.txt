# One folder for each kind of file, with a library formats_KIND. None links glad, so none can include OpenGL.

# add_format(KIND source...) makes that library, and registers the tests in tests/formats_KIND/.
function(add_format kind)
    add_library(formats_${kind} STATIC ${ARGN})
    target_link_libraries(formats_${kind} PUBLIC basics)
    share_libraries(formats_${kind})
    if(COURSE_TESTS)
        add_folder_tests(formats_${kind} "formats;formats_${kind}" formats_${kind})
    endif()
endfunction()

file(GLOB kinds CONFIGURE_DEPENDS */CMakeLists.txt)
foreach(kind IN LISTS kinds)
    cmake_path(GET kind PARENT_PATH folder)
    add_subdirectory("${folder}")
endforeach()
