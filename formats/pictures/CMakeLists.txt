# Every program may call read_image(), so common links plain_pictures, which needs no optional library. A lesson that
# takes users' pictures names formats_pictures too. That has its own build of pictures.cpp, and as it depends on
# plain_pictures, it comes first on the linker's command line, and is the one that is taken.
# It is last here, so that a linker in search of some template finds that in another file first.
add_library(plain_pictures STATIC stored.cpp tags.cpp pictures.cpp)
target_link_libraries(plain_pictures PUBLIC basics PRIVATE exif)

add_format(pictures pictures.cpp album.cpp heif_streams.cpp)
target_link_libraries(formats_pictures PUBLIC plain_pictures)
if(COURSE_PLATFORM STREQUAL "web")
    return()  # the browser decodes: see book/player/pictures.js
endif()

find_package(Threads REQUIRED)
target_link_libraries(formats_pictures PUBLIC Threads::Threads)

# Builds <part>.cpp, and defines WITH_<part> in pictures.cpp, if the header and the libraries are here.
function(optional_picture_part part header)
    find_path(${part}_pictures_INCLUDE_DIR ${header})
    set(found "${${part}_pictures_INCLUDE_DIR}")
    foreach(library IN LISTS ARGN)
        find_library(${library}_LIBRARY ${library})
        list(APPEND found "${${library}_LIBRARY}")
    endforeach()
    if(NOT found MATCHES "-NOTFOUND")
        list(POP_FRONT found folder)
        target_sources(formats_pictures PRIVATE ${part}.cpp)
        target_compile_definitions(formats_pictures PRIVATE WITH_${part})
        target_include_directories(formats_pictures SYSTEM PRIVATE "${folder}")
        target_link_libraries(formats_pictures PRIVATE ${found})
    endif()
endfunction()

optional_picture_part(webp webp/demux.h webpdemux webp)
optional_picture_part(heif libheif/heif.h heif)
optional_picture_part(colours lcms2.h lcms2)

find_package(JPEG QUIET)
if(JPEG_FOUND)
    include(CheckSymbolExists)
    set(CMAKE_REQUIRED_INCLUDES ${JPEG_INCLUDE_DIRS})
    check_symbol_exists(JCS_ALPHA_EXTENSIONS "stdio.h;jpeglib.h" JPEG_IS_TURBO)
    if(JPEG_IS_TURBO)
        optional_picture_part(jpeg jpeglib.h jpeg)
    endif()
endif()

if(COURSE_TESTS)
    foreach(library IN ITEMS plain_pictures formats_pictures)
        add_executable(${library}_dump "${PROJECT_SOURCE_DIR}/tests/formats_pictures/dump.cpp")
        target_link_libraries(${library}_dump PRIVATE ${library})
        set_target_properties(${library}_dump PROPERTIES RUNTIME_OUTPUT_DIRECTORY "$<1:${PROJECT_BINARY_DIR}/tests>")
    endforeach()
endif()
