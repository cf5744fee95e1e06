// Where each body is on a date, and which way it faces. No OpenGL here.
//
// The axes are those of the J2000 ecliptic: x and y lie in the plane of the Earth's orbit, and z points north.
#pragma once

#include <glm/glm.hpp>
#include <span>
#include <vector>

#include "lessons/07_solar_system/bodies.hpp"
#include "lessons/planet/date.hpp"

constexpr double km_per_au = 149'597'870.7;

/// A planet from the Sun, or the Moon from the Earth.
glm::dvec3 position_au(Body body, Date date);

/// Points on the orbit of a planet or the Moon, each some fraction of a lap behind it.
std::vector<glm::dvec3> trail_au(Body body, Date date, std::span<const double> laps_behind);

/// A body's own x axis passes through longitude 0 on its equator, and its z axis through its north pole.
glm::dmat3 ecliptic_from_body(Body body, Date date);

/// Stars and poles are listed by right ascension and declination, which are measured along the Earth's equator.
glm::dmat3 ecliptic_from_equator();
