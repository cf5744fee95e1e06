add_format(panoramas panorama.cpp)
