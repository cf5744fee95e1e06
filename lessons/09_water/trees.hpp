// Where trees might stand near the eye. tree.vert decides which of them grow.
#pragma once

#include "lessons/09_water/land_mesh.hpp"

/// How far away trees are drawn.
constexpr float trees_metres = 2600.0f, reflected_trees_metres = 800.0f;

/// Foot and height of each, three times over for the corners of its triangle, furthest first so that they blend.
std::vector<glm::vec4> plant_trees(const Landscape& land, const LandView& view, float reach_metres);
