# Every program may call read_image(), so common links plain_pictures, which needs no optional library. A lesson that
# takes users' pictures names formats_pictures too. That has its own build of pictures.cpp, and as it depends on
# plain_pictures, it comes first on the linker's command line, and is the one that is taken.
add_library(plain_pictures STATIC pictures.cpp stored.cpp tags.cpp)
target_link_libraries(plain_pictures PUBLIC basics PRIVATE exif)

add_format(pictures pictures.cpp album.cpp)
target_link_libraries(formats_pictures PUBLIC plain_pictures)
if(COURSE_PLATFORM STREQUAL "web")
    return()  # the browser decodes: see book/player.js
endif()

find_package(Threads REQUIRED)
target_link_libraries(formats_pictures PUBLIC Threads::Threads)
