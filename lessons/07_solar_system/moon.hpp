// Where the Moon is and which way it faces, along the axes of the J2000 ecliptic. No OpenGL here.
#pragma once

#include <glm/mat3x3.hpp>

/// From the centre of the Earth. `centuries` is Date::centuries().
glm::dvec3 moon_position_km(double centuries);

/// Its x axis passes through the middle of the near side, and its z axis through the north pole.
glm::dmat3 ecliptic_from_moon(double centuries);

/// The Earth's axis swings slowly round, and takes with it the direction from which almanacs measure angles.
/// This turns the axes of an almanac for that date into the fixed axes of J2000.
glm::dmat3 j2000_from_date(double centuries);
