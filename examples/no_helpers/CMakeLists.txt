cmake_minimum_required(VERSION 3.25)
project(no_helpers LANGUAGES C CXX)

find_package(SDL2 CONFIG REQUIRED)

# glad is a program that writes the code which finds OpenGL's functions.
find_program(GLAD glad REQUIRED)
add_custom_command(OUTPUT glad/src/gl.c glad/include/glad/gl.h
    COMMAND "${GLAD}" --quiet --reproducible --api gl:core=3.3 --extensions "," --out-path glad c VERBATIM)

add_executable(no_helpers main.cpp glad/src/gl.c glad/include/glad/gl.h)
target_compile_features(no_helpers PRIVATE cxx_std_20)
target_include_directories(no_helpers SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/glad/include")
target_link_libraries(no_helpers PRIVATE SDL2::SDL2)
