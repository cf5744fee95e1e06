// Where the Moon is and which way it faces, along the axes of bodies.hpp. Not required reading.
#pragma once

#include <glm/mat3x3.hpp>

#include "lessons/planet/date.hpp"

namespace astro {

/// From the centre of the Earth.
glm::dvec3 moon_position_au(Date date);

/// Its z axis passes through the middle of the near side, and its y axis through the north pole.
glm::dmat3 ecliptic_from_moon(Date date);

}  // namespace astro
