# Describes the libraries that this build makes, so that a learner's own CMake project links them and compiles none.
# Each gets a file in for_programs/ that declares it as an imported target, and so does all that it links.
set(shared_folder "${PROJECT_BINARY_DIR}/for_programs")

function(describe_library target)
    get_property(described GLOBAL PROPERTY COURSE_DESCRIBED)
    if(NOT TARGET ${target} OR target IN_LIST described)
        return()
    endif()
    set_property(GLOBAL APPEND PROPERTY COURSE_DESCRIBED ${target})

    get_target_property(type ${target} TYPE)
    if(type MATCHES "INTERFACE|OBJECT")
        set(text "add_library(${target} INTERFACE IMPORTED GLOBAL)\n")
    else()
        set(text "add_library(${target} UNKNOWN IMPORTED GLOBAL)\n")
        string(APPEND text "set_property(TARGET ${target} PROPERTY IMPORTED_LOCATION "
                           "[==[$<TARGET_LINKER_FILE:${target}>]==])\n")
    endif()
    foreach(kind IN ITEMS INCLUDE_DIRECTORIES COMPILE_DEFINITIONS COMPILE_OPTIONS SOURCES LINK_OPTIONS LINK_DIRECTORIES
                          LINK_LIBRARIES)
        get_property(value TARGET ${target} PROPERTY INTERFACE_${kind})
        list(FILTER value EXCLUDE REGEX "^::@")  # CMake's own markers
        string(REGEX REPLACE "(-Werror|/WX)>" ">" value "${value}")  # a warning stops no learner
        # Generator expressions are left for the project to work out, but for those that name this build's files.
        string(REPLACE "$<" "$<1:$><" value "${value}")
        string(REPLACE "$<1:$><TARGET_OBJECTS" "$<TARGET_OBJECTS" value "${value}")
        if(value)
            string(APPEND text "set_property(TARGET ${target} PROPERTY INTERFACE_${kind} [==[${value}]==])\n")
        endif()
    endforeach()
    string(MAKE_C_IDENTIFIER ${target} name)
    file(GENERATE OUTPUT "${shared_folder}/${name}.cmake" CONTENT "if(NOT TARGET ${target})\n${text}endif()\n")

    get_property(links TARGET ${target} PROPERTY INTERFACE_LINK_LIBRARIES)
    string(REGEX MATCHALL "[A-Za-z0-9_.+-]+(::[A-Za-z0-9_.+-]+)*" words "${links}")
    foreach(word IN LISTS words)
        describe_library(${word})
    endforeach()
endfunction()

# It waits for the end of the calling folder, where the targets are complete and what they import is still in sight.
function(share_libraries)
    if(COURSE_PLATFORM STREQUAL "native" AND NOT CMAKE_CONFIGURATION_TYPES)
        foreach(target IN LISTS ARGN)
            cmake_language(EVAL CODE "cmake_language(DEFER CALL describe_library [[${target}]])")
        endforeach()
    endif()
endfunction()

share_libraries(common render planet)
