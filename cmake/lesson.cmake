# add_lesson(), which declares a lesson, and what it is made of.

# The compiler's settings for all of the course's own code.
add_library(course_options INTERFACE)
target_include_directories(course_options INTERFACE "${PROJECT_SOURCE_DIR}")
if(MSVC)
    target_compile_options(course_options INTERFACE /W3 /utf-8 $<$<BOOL:${COURSE_STRICT}>:/WX>)
    target_compile_definitions(course_options INTERFACE NOMINMAX _CRT_SECURE_NO_WARNINGS)
else()
    set(warnings -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wold-style-cast -Wformat
                 -Wno-missing-field-initializers $<$<CXX_COMPILER_ID:GNU>:-Wshadow=local>
                 $<$<BOOL:${COURSE_STRICT}>:-Werror>)
    target_compile_options(course_options INTERFACE "$<$<COMPILE_LANGUAGE:CXX>:${warnings}>")
    string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")  # as fast here, and builds sooner
endif()

# The .cpp files under this folder, less programs, exercises, and the other platform's x_native.cpp or x_web.cpp.
function(library_sources result)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.cpp)
    list(FILTER sources EXCLUDE REGEX "^(main\\.cpp$|steps/|exercises/)")
    if(COURSE_PLATFORM STREQUAL "web")
        list(FILTER sources EXCLUDE REGEX "_native\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    endif()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

# add_lesson(NN_name [ASSETS file-or-folder...] [LIBRARIES target...])
#
# Makes bin/NN_name from main.cpp, and a program from each steps/*.cpp. Every other .cpp goes into the library
# NN_name_parts, which the programs, tests and exercises link. ASSETS, under assets/, are what a web page must load.
# The target NN_name_all builds the lesson, its steps and its tests.
function(add_lesson name)
    cmake_parse_arguments(PARSE_ARGV 1 lesson "" "" "ASSETS;LIBRARIES")
    library_sources(parts)
    if(parts)
        add_library(${name}_parts STATIC ${parts})
        target_link_libraries(${name}_parts PUBLIC common ${lesson_LIBRARIES})
    else()
        add_library(${name}_parts INTERFACE)
        target_link_libraries(${name}_parts INTERFACE common ${lesson_LIBRARIES})
    endif()

    share_libraries(${lesson_LIBRARIES})

    add_custom_target(${name}_all)
    file(GLOB steps CONFIGURE_DEPENDS steps/*.cpp)
    foreach(source IN ITEMS main.cpp ${steps})
        cmake_path(GET source STEM program)
        if(program STREQUAL "main")
            set(program ${name})
        endif()
        add_executable(${program} "${source}")
        target_link_libraries(${program} PRIVATE ${name}_parts)
        set_target_properties(${program} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/bin>")
        add_dependencies(${name}_all ${program})
        install(TARGETS ${program})
        if(COURSE_PLATFORM STREQUAL "web")
            add_web_program(${program} ${name} ${lesson_ASSETS})
        elseif(source IN_LIST steps AND COMMAND compile_as_an_exercise)
            compile_as_an_exercise(${program})
        endif()
    endforeach()

    if(COURSE_TESTS)
        add_lesson_tests(${name})
    endif()
    if(COMMAND add_exercises AND COURSE_PLATFORM STREQUAL "native")
        add_exercises(${name})
    endif()
endfunction()
