// Wind as grib2json's JSON, and as webgl-wind's PNG with its JSON.
#include <cmath>

#include "formats/wind/wind.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace formats;

namespace {

void sample(const Field& field) {
    const Grid& grid = field.grid;
    require(grid.size.x >= 2 && grid.size.y >= 2 && field.values.size() == grid.index(0, grid.size.y),
            "a grid has an area, and a value at each node");
    for (const glm::dvec2 place : {grid.node_degrees(0, 0), grid.node_degrees(grid.size.x - 1, grid.size.y - 1),
                                   glm::dvec2(-180.0, -90.0), glm::dvec2(180.0, 90.0), glm::dvec2(12.3, 4.5)}) {
        require(!std::isinf(field.at(place)), "a value is a number or a gap");
    }
}

}  // namespace

void try_input(const std::string& input) {
    const Path folder = unpack(input);
    const WeatherFile file(folder / (std::filesystem::exists(folder / "a.png") ? "a.png" : "a.json"));
    const std::vector<std::string> overlays = file.overlays();
    for (const std::string& level : file.levels()) {
        for (int step = 0; step < std::ssize(file.times(level)); ++step) {
            sample(file.wind(level, step).speed());
            if (overlays.size() > 2) sample(file.scalar(overlays.back(), level, step).field);
        }
    }
}
