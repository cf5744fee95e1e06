# The helpers and parts of Point to Planet that this program uses, built from their sources.
cmake_minimum_required(VERSION 3.25...4.1)
project(point_to_planet VERSION 0.1.0 LANGUAGES C CXX)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_FIND_PACKAGE_TARGETS_GLOBAL ON)
set(COURSE_PROGRAM_FOLDER "${CMAKE_SOURCE_DIR}" CACHE INTERNAL "")
set(COURSE_PROGRAM_BIN "${CMAKE_BINARY_DIR}/bin" CACHE INTERNAL "")

include(cmake/python.cmake)
if(EMSCRIPTEN)
    set(COURSE_PLATFORM web)
    include(cmake/web.cmake)
else()
    set(COURSE_PLATFORM native)
    include(cmake/dependencies.cmake)
endif()
include(cmake/glad.cmake)
include(cmake/lesson.cmake)
include(cmake/program.cmake)
function(share_libraries)  # there is no other project to share them with
endfunction()

if(EMSCRIPTEN)  # what web.cmake has set for this folder, the program needs too
    get_directory_property(compile_options COMPILE_OPTIONS)
    get_directory_property(link_options LINK_OPTIONS)
    target_compile_options(course_options INTERFACE ${compile_options})
    target_link_options(course_options INTERFACE ${link_options})
    set(CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}" PARENT_SCOPE)
    set(CMAKE_EXE_LINKER_FLAGS_RELEASE "${CMAKE_EXE_LINKER_FLAGS_RELEASE}" PARENT_SCOPE)
endif()

foreach(folder IN ITEMS common formats lessons/render lessons/planet)
    if(EXISTS "${PROJECT_SOURCE_DIR}/${folder}/CMakeLists.txt")
        add_subdirectory(${folder} EXCLUDE_FROM_ALL)
    endif()
endforeach()

# An installed program finds its files in ../share/point-to-planet/.
install(DIRECTORY "${COURSE_PROGRAM_BIN}/" TYPE BIN USE_SOURCE_PERMISSIONS)
install(DIRECTORY ../shaders ../assets "${PROJECT_BINARY_DIR}/assets" DESTINATION share/point-to-planet OPTIONAL)
