// Folders of tiles, with the files that say how they are laid out.
#include <cmath>

#include "formats/tiles/tiles.hpp"
#include "tests/fuzz/fuzzing.hpp"

void try_input(const std::string& input) {
    const formats::TileMap folder(to_text(unpack(input)), 0);
    const glm::dvec2 lon_lat = folder.middle_lon_lat();
    require(std::abs(lon_lat.x) <= 180.0 && std::abs(lon_lat.y) <= 90.0, "the view is of Earth");

    // The input's length picks the zoom.
    const double step_degrees = std::ldexp(1.0, -static_cast<int>(input.size() % 24));
    Image colours{glm::ivec2(8)};
    folder.drape(colours, {lon_lat + glm::dvec2(-4.0, 4.0) * step_degrees, step_degrees, 8});
}
