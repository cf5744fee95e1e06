// Terrain from a formula, for tests that know the right answer.
#pragma once

#include "lessons/09_water/landscape.hpp"
#include "tests/formats_heights/made_up_raster.hpp"

/// A landscape of 129 x 129 nodes, 10 m apart, whose heights are a function of x and z.
inline Landscape made_up_landscape(const std::function<float(glm::vec2)>& formula) {
    Landscape land;
    land.heights = HeightGrid({129, 129});
    land.cell_metres = 10;
    land.region_metres = 1280;
    for (int y = 0; y < 129; ++y) {
        for (int x = 0; x < 129; ++x) land.heights.at(x, y) = formula(10.0f * glm::vec2(x - 64, y - 64));
    }
    land.percentiles = {land.heights.range_metres().x, land.heights.range_metres().y};
    return land;
}
