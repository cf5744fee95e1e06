#include "lessons/14_tiled_globe/loader.hpp"

Path fetch_pyramid(const std::vector<Path>& names) {
    return find_data("assets/tiles" / names.front()).parent_path();
}

std::future<TileData> load(const std::vector<Path>&, std::function<TileData()> work, bool) {
    return std::async(std::launch::async, std::move(work));
}
