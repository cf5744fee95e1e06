# The web build's libraries and programs. This stands in for dependencies.cmake and gives the same targets, with
# those of lesson 12 and formats/. ./course book compiles the libraries (book/libraries/) and says where they are.
if(NOT IS_DIRECTORY "${COURSE_WEB_LIBRARIES}")
    message(FATAL_ERROR "COURSE_WEB_LIBRARIES names no folder. Build for the web with: ./course book")
endif()

# web_library(target folder-under-include [archive])
function(web_library target include_folder)
    add_library(${target} INTERFACE IMPORTED GLOBAL)
    target_include_directories(${target} INTERFACE "${COURSE_WEB_LIBRARIES}/include/${include_folder}")
    if(ARGN)
        target_link_libraries(${target} INTERFACE "${COURSE_WEB_LIBRARIES}/lib/lib${ARGN}.a")
    endif()
endfunction()

foreach(headers IN ITEMS glm::glm CLI11::CLI11 nlohmann_json::nlohmann_json date::date tinygltf tinyobjloader)
    web_library(${headers} "")
endforeach()
web_library(stb stb)
web_library(SDL2::SDL2 SDL2 SDL2)
web_library(imgui imgui imgui)
web_library(exif "" exif)
web_library(box2d::box2d "" box2d)
web_library(csv "" csv)
set(COURSE_FONT "${COURSE_WEB_LIBRARIES}/font.ttf")

set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
add_compile_options(-fwasm-exceptions)

# Reading GLM and the standard library takes most of each file's time, so it is done once for all that use GLM.
set(parsed "${PROJECT_BINARY_DIR}/headers.pch")
add_custom_command(
    OUTPUT "${parsed}"
    COMMAND "${CMAKE_CXX_COMPILER}" -std=c++20 -Os -DNDEBUG -fwasm-exceptions -fpch-instantiate-templates
            -isystem "${COURSE_WEB_LIBRARIES}/include" -x c++-header "${CMAKE_CURRENT_LIST_DIR}/web_headers.hpp"
            -o "${parsed}"
    DEPENDS "${CMAKE_CURRENT_LIST_DIR}/web_headers.hpp"
    VERBATIM)
add_custom_target(web_headers DEPENDS "${parsed}")
add_dependencies(glm::glm web_headers)
target_compile_options(glm::glm INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:-include-pch;${parsed}>")

# Linking at -O1 skips Binaryen, which would take ten times as long to save a tenth of the size.
set(CMAKE_EXE_LINKER_FLAGS_RELEASE "-O1")
add_link_options(
    -fwasm-exceptions -sWASM_BIGINT -Wl,--strip-all,--compress-relocations
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB
    # book/player/ imports the program as a module, fills its file system, and calls main.
    -sEXPORT_ES6 -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall)

# Notes beside the program which files and folders under assets/ its page must load.
function(add_web_program program lesson)
    list(JOIN ARGN "\n" lines)
    file(GENERATE OUTPUT "${PROJECT_BINARY_DIR}/bin/${program}.assets" CONTENT "${lines}\n")
endfunction()
