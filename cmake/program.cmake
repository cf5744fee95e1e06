# course_sources() and course_program(), for the CMakeLists.txt of a learner's own program.
# Whatever includes this has set COURSE_PROGRAM_FOLDER, which holds its sources, and COURSE_PROGRAM_BIN.
option(SANITISE "Stop the program at its first memory error or undefined behaviour" OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON CACHE BOOL "" FORCE)

# Less hidden folders, builds, assets, and folders with a CMakeLists.txt, which are for add_subdirectory().
function(sources_under folder result)
    string(REGEX REPLACE "[][*?]" "[\\0]" pattern "${folder}")
    file(GLOB names CONFIGURE_DEPENDS RELATIVE "${folder}" "${pattern}/*")
    list(FILTER names EXCLUDE REGEX "^(\\..*|(cmake-)?build(-[^.]*)?|bin|assets|.*\\.(png|json))$")
    set(found "")
    foreach(name IN LISTS names)
        set(path "${folder}/${name}")
        if(name MATCHES "\\.cpp$")
            list(APPEND found "${path}")
        elseif(IS_DIRECTORY "${path}" AND NOT EXISTS "${path}/CMakeLists.txt" AND NOT EXISTS "${path}/CMakeCache.txt")
            sources_under("${path}" deeper)
            list(APPEND found ${deeper})
        endif()
    endforeach()
    set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Every .cpp file of the program's, less the other platform's x_native.cpp or x_web.cpp.
function(course_sources result)
    sources_under("${COURSE_PROGRAM_FOLDER}" sources)
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "_native\\.cpp$")
    else()
        list(FILTER sources EXCLUDE REGEX "_web\\.cpp$")
    endif()
    set(${result} "${sources}" PARENT_SCOPE)
endfunction()

function(add_sanitisers target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /fsanitize=address)
    else()
        set(checks -fsanitize=address,undefined -fno-sanitize-recover=all)
        target_compile_options(${target} PRIVATE ${checks} -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
        target_link_options(${target} PRIVATE ${checks})
    endif()
    if(LINUX)
        target_sources(${target} PRIVATE "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/sanitiser_settings.cpp")
        target_link_options(${target} PRIVATE -no-pie)  # or it may be loaded where ASan keeps its heap
    endif()
    set_property(TARGET ${target} PROPERTY SUFFIX "-sanitised${CMAKE_EXECUTABLE_SUFFIX}")
endfunction()

# Makes an executable C++20, puts it in bin/, and lets its own headers take the place of the course's.
function(course_program target)
    target_compile_features(${target} PRIVATE cxx_std_20)
    target_include_directories(${target} BEFORE PRIVATE "${COURSE_PROGRAM_FOLDER}")
    set_target_properties(${target} PROPERTIES CXX_EXTENSIONS OFF CXX_SCAN_FOR_MODULES OFF
                                               RUNTIME_OUTPUT_DIRECTORY "$<1:${COURSE_PROGRAM_BIN}>")
    if(NOT MSVC)  # GLM is very slow with no optimisation at all
        target_compile_options(${target} BEFORE PRIVATE $<$<CONFIG:Debug>:-Og>)
    endif()
    if(SANITISE)
        add_sanitisers(${target})
    endif()
    if(NOT CMAKE_CONFIGURATION_TYPES)  # for ./course, which runs it
        file(GENERATE OUTPUT "${CMAKE_BINARY_DIR}/program.txt" CONTENT "$<TARGET_FILE:${target}>")
    endif()
endfunction()
