// The flat shapes of the lesson: a ring, and the ribbon that draws an orbit.
#pragma once

#include "common/mesh.hpp"
#include "lessons/07_solar_system/view.hpp"

/// A ring round the y axis that covers at least the band between the two radii. Draw it as a triangle strip.
Mesh make_ring(float inner, float outer);

/// Two of these stand at each point of an orbit, and orbit.vert moves them apart. The layout is {3, 3, 3}.
struct RibbonVertex {
    glm::vec3 from_eye_au;
    glm::vec3 along;
    float side;  ///< -1 or 1
    float laps_behind;
    float radii_away;  ///< from the body
};

/// A triangle strip once round the body's orbit.
std::vector<RibbonVertex> orbit_ribbon(const View& view, Body body);
