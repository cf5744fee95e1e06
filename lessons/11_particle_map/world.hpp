// Paints the picture that the lesson shows when it is given none. Not required reading.
#pragma once

#include "lessons/11_particle_map/points.hpp"

/// A height of 1 stands for this.
constexpr float world_height_metres = 8000.0f;

/// The longitude and latitude of a place on an Equal Earth map, whose equator runs from x = -1 to 1 and whose y is up.
/// The poles are at y = ±0.4867, and longitudes beyond ±180 are outside the outline.
glm::dvec2 equal_earth_degrees(glm::dvec2 place);

/// Solid land and a stippled sea, with no more than `budget` visible pixels, and the real heights of both.
Relief world_relief(int budget);

/// The sRGB colour of the sea's dots where it is this deep.
glm::vec3 sea_colour(float depth_metres);
