add_format(tiles layout.cpp store.cpp tiles.cpp pyramid.cpp loading_${COURSE_PLATFORM}.cpp)
target_link_libraries(formats_tiles PUBLIC formats_pictures formats_height_grid)
