add_format(tiles layout.cpp store.cpp tiles.cpp)
target_link_libraries(formats_tiles PUBLIC formats_pictures)
