// Folders of tiles, with the files that say how they are laid out.
#include <cmath>

#include "lessons/14_tiled_globe/ground.hpp"
#include "lessons/14_tiled_globe/tile_folder.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    TileFolder folder(unpack(input), 0);
    const glm::dvec2 lon_lat = folder.overview().lon_lat;
    require(std::abs(lon_lat.x) <= 180.0 && std::abs(lon_lat.y) <= 90.0, "the view is of Earth");

    // Draping takes a hundred times as long as all the rest, so the input's length picks the few that get it.
    if (input.size() % 32 != 0) return;
    const Geodetic middle{lon_lat.x, lon_lat.y};
    TileId tile = root_over(middle);
    for (std::size_t level = input.size() / 32 % 20; level > 0; --level) tile = tile.child_over(middle);
    Image colours{glm::ivec2(tile_samples)};
    folder.drape(colours, tile);
}
