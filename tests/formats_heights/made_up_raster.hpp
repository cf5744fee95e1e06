// Terrain from a formula, for tests that know the right answer.
#pragma once

#include "formats/heights/raster.hpp"
#include "lessons/planet/elevation.hpp"

/// A raster in degrees whose heights are a function of longitude and latitude. It counts what is read from it.
class MadeUpRaster : public formats::Raster {
public:
    using Formula = std::function<double(glm::dvec2 lon_lat)>;

    MadeUpRaster(glm::dvec2 north_west, glm::dvec2 span_degrees, glm::ivec2 cells, Formula formula)
        : Raster("made-up"), formula_(std::move(formula)) {
        const glm::dvec2 cell = span_degrees / glm::dvec2(cells);
        place_in_degrees(cells, {{cell.x, 0.0}, {0.0, -cell.y}, north_west});
    }

    HeightGrid read(glm::ivec2 first, glm::ivec2 count, glm::ivec2 samples) const override {
        HeightGrid grid(samples);
        samples_read += grid.metres.size();
        for (int y = 0; y < samples.y; ++y) {
            for (int x = 0; x < samples.x; ++x) {
                const glm::dvec2 cell =
                    glm::dvec2(first) + (glm::dvec2(x, y) + 0.5) * glm::dvec2(count) / glm::dvec2(samples);
                grid.at(x, y) = static_cast<float>(formula_(lon_lat_at(cell)));
            }
        }
        return grid;
    }

    mutable std::size_t samples_read = 0;

private:
    Formula formula_;
};

inline ElevationFile made_up_file(std::shared_ptr<const MadeUpRaster> raster, const Placement& placement = {}) {
    return {std::move(raster), placement, map_around};
}
