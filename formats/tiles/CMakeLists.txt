add_format(tiles downloads.cpp folder.cpp inland.cpp layout.cpp pyramid.cpp server.cpp store.cpp tiles.cpp
           loading_${COURSE_PLATFORM}.cpp)
target_link_libraries(formats_tiles PUBLIC formats_pictures formats_height_grid)

if(COURSE_PLATFORM STREQUAL "web")
    target_sources(formats_tiles PRIVATE connection_web.cpp)
    return()
endif()

find_package(CURL QUIET GLOBAL)
if(CURL_FOUND)
    target_sources(formats_tiles PRIVATE connection_curl.cpp)
    target_compile_definitions(formats_tiles PRIVATE COURSE_VERSION="${PROJECT_VERSION}")
    target_link_libraries(formats_tiles PRIVATE CURL::libcurl)
else()
    target_sources(formats_tiles PRIVATE connection_absent.cpp)
endif()
