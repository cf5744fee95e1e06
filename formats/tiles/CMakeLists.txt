add_format(tiles layout.cpp store.cpp tiles.cpp)
