// The parts of the light that depend on the ground but not on the camera, worked out once for each node.
#pragma once

#include "common/image.hpp"
#include "lessons/09_water/landscape.hpp"

/// Red and green: the normal's x and z. Blue: above a half on ridges, below in hollows, which see less of the sky.
Image shape_map(const Landscape& land);

/// How much of the sun's disc is seen from the ground or, where that is flooded, from the water: 0 to 1, row by row.
std::vector<float> sunlight_map(const Landscape& land, glm::vec3 to_sun, float level_metres);
