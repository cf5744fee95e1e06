# COURSE_SANITISE: the course's own code stops at its first memory error, leak or undefined behaviour.
# Checked code is slow to compile, so the rest of this file is about compiling it sooner. .ci/sanitise runs it.
option(COURSE_SANITISE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
if(NOT COURSE_SANITISE)
    return()
endif()
if(NOT CMAKE_CXX_COMPILER_ID STREQUAL "Clang" OR NOT LINUX)
    message(FATAL_ERROR "COURSE_SANITISE needs clang on Linux. Use: cmake --preset sanitise")
endif()

set(checks -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
add_compile_options(-gline-tables-only -fno-omit-frame-pointer)
add_link_options(-fuse-ld=lld)
# On kernels that randomise addresses widely, a position-independent program sometimes lands on clang 14's ASan heap.
target_link_options(course_options INTERFACE -fsanitize=address,undefined -no-pie)

# Most files spend longer on these headers than on their own lines, so they are read once.
set(headers "${CMAKE_CURRENT_LIST_DIR}/sanitiser_headers.hpp")
set(parsed "${PROJECT_BINARY_DIR}/headers.pch")
add_custom_command(
    OUTPUT "${parsed}"
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 ${checks} -fpch-instantiate-templates -isystem "${glad_folder}/include"
            -MD -MF "${parsed}.d" -x c++-header "${headers}" -o "${parsed}"
    DEPENDS "${headers}" "${glad_folder}/include/glad/gl.h"
    DEPFILE "${parsed}.d"
    VERBATIM)
add_custom_target(parsed_headers DEPENDS "${parsed}")
add_dependencies(parsed_headers glad)
add_dependencies(course_options parsed_headers)

# -fno-validate-pch lets optimised and unoptimised files share them. stb, the only C, gets ASan alone.
target_compile_options(course_options INTERFACE
    "$<$<COMPILE_LANGUAGE:CXX>:${checks};-include-pch;${parsed};SHELL:-Xclang -fno-validate-pch>"
    "$<$<COMPILE_LANGUAGE:C>:-fsanitize=address;-O1>")

add_library(sanitiser_settings OBJECT "${CMAKE_CURRENT_LIST_DIR}/sanitiser_settings.cpp")
target_link_libraries(course_options INTERFACE sanitiser_settings $<TARGET_OBJECTS:sanitiser_settings>)

# compile_with(flags target file...) adds flags to some of a target's files, once every target has been declared.
function(compile_with flags target)
    cmake_language(EVAL CODE "cmake_language(DEFER DIRECTORY [[${PROJECT_SOURCE_DIR}]]
                                             CALL add_file_flags [[${flags}]] ${target} ${ARGN})")
endfunction()

function(add_file_flags flags target)
    get_target_property(folder ${target} SOURCE_DIR)
    list(TRANSFORM ARGN PREPEND "${folder}/" OUTPUT_VARIABLE files)
    set_property(SOURCE ${files} TARGET_DIRECTORY ${target} APPEND PROPERTY COMPILE_OPTIONS ${flags})
endfunction()

# The rest is left unoptimised, but these files loop over whole pictures, models and terrains.
compile_with(-O1 basics image.cpp)
compile_with(-O1 common mipmaps.cpp texture.cpp)
compile_with(-O1 planet geodesy.cpp mesher.cpp)
compile_with(-O1 formats_height_grid height_grid.cpp)
compile_with(-O1 formats_panoramas panorama.cpp)
compile_with(-O1 formats_wind json_formats.cpp)
compile_with(-O1 formats_tiles store.cpp tiles.cpp pyramid.cpp)
compile_with(-O1 09_water_parts island.cpp viewpoint.cpp)
foreach(lesson IN ITEMS 09_water 14_tiled_globe 20_path_tracer 23_planet)
    compile_with(-O1 ${lesson} main.cpp)
endforeach()
file(GLOB terrain_steps "${PROJECT_SOURCE_DIR}/lessons/09_water/steps/09[k-z]_*.cpp"
                        "${PROJECT_SOURCE_DIR}/lessons/14_tiled_globe/steps/14[d-z]_*.cpp"
                        "${PROJECT_SOURCE_DIR}/lessons/23_planet/steps/23?_*.cpp")
foreach(source IN LISTS terrain_steps)
    cmake_path(GET source STEM step)
    compile_with(-O1 ${step} steps/${step}.cpp)
endforeach()
