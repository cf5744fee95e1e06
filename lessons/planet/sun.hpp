// Where the Sun stands in the Earth's sky. No OpenGL here. Step 06b builds this.
#pragma once

#include <glm/vec2.hpp>

#include "lessons/planet/date.hpp"

/// The place that has the Sun straight overhead: longitude (east, -180 to 180) and latitude, in degrees.
glm::dvec2 subsolar_point(Date date);

/// How far the Earth has turned against the stars, in radians from 0 to 2π: the right ascension that is overhead at
/// longitude 0 (Greenwich mean sidereal time). A star is overhead at longitude = its right ascension - this angle.
double sidereal_angle(Date date);

/// The angle between the Earth's equator and the plane of its orbit, in radians: about 23.4°.
double axial_tilt(Date date);
