# What tools/exercises needs to build a variant of a lesson quickly, and the tests that prove each exercise.
if(NOT COURSE_PLATFORM STREQUAL "native")
    return()
endif()
set(exercises_folder "${PROJECT_BINARY_DIR}/exercises")

# Flags to add to the lesson's own. A warning is shown, but never fails a learner.
if(MSVC)
    set(variant_flags /WX-)
else()
    set(variant_flags -Wno-error -O1)
endif()

# Most of the time that a lesson takes to compile goes on the same headers, so GCC is given them precompiled.
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    file(CONFIGURE OUTPUT "${exercises_folder}/empty.cpp" CONTENT "")
    add_library(exercise_header OBJECT "${exercises_folder}/empty.cpp")
    target_link_libraries(exercise_header PRIVATE common)
    target_compile_options(exercise_header PRIVATE -O1)
    target_precompile_headers(exercise_header PRIVATE [["common/lesson.hpp"]] <glm/gtc/matrix_transform.hpp>)
    set(header_flags -include "${PROJECT_BINARY_DIR}/CMakeFiles/exercise_header.dir/cmake_pch.hxx")
else()
    add_custom_target(exercise_header)
endif()

# On Linux our own steps are compiled in the same way, in two thirds of the time. GCC needs the header's own -O1.
function(compile_as_an_exercise step)
    if(LINUX AND header_flags AND CMAKE_BUILD_TYPE STREQUAL "Release")
        target_compile_options(${step} PRIVATE -O1)
        target_precompile_headers(${step} REUSE_FROM exercise_header)
    endif()
endfunction()

include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold COURSE_HAS_GOLD)  # which links several times sooner than GNU's usual linker
if(COURSE_HAS_GOLD AND LINUX)
    set(link_flags -fuse-ld=gold)
endif()

list(JOIN variant_flags "\", \"" variant_flags)
list(JOIN header_flags "\", \"" header_flags)
file(CONFIGURE OUTPUT "${exercises_folder}/settings.json" @ONLY CONTENT [[{
    "generator": "@CMAKE_GENERATOR@",
    "ninja": "@CMAKE_MAKE_PROGRAM@",
    "flags": ["@variant_flags@"],
    "header_flags": ["@header_flags@"],
    "link_flags": "@link_flags@",
    "program_options": {
        "CMAKE_MAKE_PROGRAM": "@CMAKE_MAKE_PROGRAM@",
        "CMAKE_C_COMPILER": "@CMAKE_C_COMPILER@",
        "CMAKE_CXX_COMPILER": "@CMAKE_CXX_COMPILER@",
        "CMAKE_CXX_COMPILER_LAUNCHER": "@CMAKE_CXX_COMPILER_LAUNCHER@",
        "CMAKE_EXE_LINKER_FLAGS": "@link_flags@"
    }
}
]])

# One test for each exercise, and one for the lesson's other mutants.
function(add_exercises name)
    file(GLOB exercises CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/exercises" exercises/*/exercise.toml)
    if(NOT COURSE_TESTS OR NOT exercises)
        return()
    endif()
    add_dependencies(${name}_all exercise_header)
    foreach(exercise IN LISTS exercises)
        cmake_path(GET exercise PARENT_PATH folder)
        string(REGEX MATCH "^[0-9]+" number "${folder}")
        add_python_test(${name}.exercise.${folder} "${name};exercises" -m tools.exercises.proofs ${name} ${number})
    endforeach()
    add_python_test(${name}.mutants "${name};mutants" -m tools.exercises.proofs ${name} mutants)
    if(IS_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}/steps")
        add_python_test(${name}.steps "${name};exercises" -m tools.exercises.proofs ${name} steps)
    endif()
endfunction()
