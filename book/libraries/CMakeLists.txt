# Compiles for WebAssembly the libraries that lessons use, from Debian's sources in SOURCES. ./course book does this
# once, and installs them in the user's cache, where cmake/web.cmake finds them.
cmake_minimum_required(VERSION 3.25...4.1)
project(web_libraries LANGUAGES C CXX)
add_compile_options(-Os -DNDEBUG -w -fwasm-exceptions)

# A library from the files that match the patterns, in the unpacked source package.
function(library name package)
    file(GLOB folder "${SOURCES}/${package}-*")
    list(TRANSFORM ARGN PREPEND "${folder}/")
    file(GLOB sources ${ARGN})
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PRIVATE "${folder}" "${folder}/include" "${folder}/src" "${PROJECT_BINARY_DIR}")
    install(TARGETS ${name})
    set(folder "${folder}" PARENT_SCOPE)
endfunction()

# SDL ships a ready-made configuration for Emscripten. Lessons need only its window, events and timer.
library(SDL2 libsdl2
    src/*.c src/atomic/*.c src/cpuinfo/*.c src/events/*.c src/file/*.c src/filesystem/emscripten/*.c src/joystick/*.c
    src/joystick/emscripten/*.c src/loadso/dummy/*.c src/locale/*.c src/locale/dummy/*.c src/render/*.c src/stdlib/*.c
    src/thread/*.c src/thread/generic/*.c src/timer/*.c src/timer/unix/*.c src/video/*.c src/video/emscripten/*.c)
target_compile_definitions(SDL2 PRIVATE
    SDL_LEAN_AND_MEAN=1 SDL_AUDIO_DISABLED=1 SDL_RENDER_DISABLED=1 SDL_SENSOR_DISABLED=1 SDL_LOADSO_DISABLED=1)
install(DIRECTORY "${folder}/include/" DESTINATION include/SDL2)

library(imgui imgui imgui.cpp imgui_draw.cpp imgui_tables.cpp imgui_widgets.cpp)
target_include_directories(imgui PRIVATE "${PROJECT_BINARY_DIR}/headers/stb")
install(FILES "${folder}/imgui.h" "${folder}/imconfig.h" DESTINATION include/imgui)

library(box2d box2d src/collision/*.cpp src/common/*.cpp src/dynamics/*.cpp)
target_compile_options(box2d PRIVATE -O2)
set_target_properties(box2d PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
install(DIRECTORY "${folder}/include/box2d" DESTINATION include)

library(csv libcsv libcsv.c)
install(FILES "${folder}/csv.h" DESTINATION include)

# Stand-ins for the two headers that libexif's configure script writes.
file(WRITE "${PROJECT_BINARY_DIR}/config.h" "#define GETTEXT_PACKAGE \"libexif\"\n")
file(WRITE "${PROJECT_BINARY_DIR}/libexif/_stdint.h" "#include <stdint.h>\n")
library(exif libexif libexif/*.c libexif/*/*.c)
install(DIRECTORY "${folder}/libexif" "${PROJECT_BINARY_DIR}/libexif" DESTINATION include FILES_MATCHING PATTERN *.h)

# Libraries that are only headers are copied, since /usr/include as a whole would hide Emscripten's C library.
foreach(headers IN ITEMS CLI date glm nlohmann stb tiny_gltf.h tiny_obj_loader.h)
    file(COPY /usr/include/${headers} DESTINATION headers)
endforeach()
install(DIRECTORY "${PROJECT_BINARY_DIR}/headers/" DESTINATION include)
