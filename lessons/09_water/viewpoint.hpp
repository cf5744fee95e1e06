// A water level and a place to stand that make a good picture of a terrain that nobody has looked at yet.
// Not required reading.
#pragma once

#include "lessons/09_water/island.hpp"

/// The real sea if the terrain has a sea bed; else enough to flood the valleys and leave the mountains.
float choose_level(const Island& land);

struct Viewpoint {
    glm::vec3 eye{0.0f};
    float heading_degrees = 0.0f;  // clockwise from north
};

/// Low over open water, with a shore near by and high ground behind it, facing the region's centre if that will do.
/// There is none if no shore is worth it.
std::optional<Viewpoint> choose_viewpoint(const Island& land, float level_metres);
