// Astronomers' measurements of the Sun, the planets and the Moon. Not required reading.
//
// The axes are those of the J2000 ecliptic: z and x lie in the plane of the Earth's orbit, and y points north.
// Almanacs call the same three axes x, y and z, in that order.
#pragma once

#include <array>
#include <glm/glm.hpp>

#include "lessons/planet/date.hpp"

namespace astro {

enum Body { Sun, Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Moon };
inline constexpr std::array all_bodies{Sun, Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Moon};

constexpr double km_per_au = 149'597'870.7;

/// Where the north pole points among the stars, and how far the body has turned about it. All in degrees.
struct Spin {
    double pole_right_ascension = 0.0;
    double pole_declination = 0.0;
    double degrees_at_j2000 = 0.0;
    double degrees_per_day = 0.0;  ///< negative for a body that spins backwards
};

struct Facts {
    const char* name;
    double radius_km;   ///< at the equator
    double flattening;  ///< the fraction by which the poles are nearer to the centre
    double orbit_au;    ///< the typical distance from what it goes round
    Spin spin;          ///< the Earth and the Moon have rules of their own
};

const Facts& facts(Body body);

/// The six numbers that fix an orbit and a place on it. Angles are in degrees.
struct Elements {
    double semi_major_axis_au;    ///< half the ellipse's length
    double eccentricity;          ///< 0 for a circle, towards 1 for a long thin ellipse
    double inclination;           ///< its tilt against the ecliptic
    double mean_longitude;        ///< where the planet would be if it moved at a steady rate
    double perihelion_longitude;  ///< where it comes nearest to the Sun
    double node_longitude;        ///< where it rises through the ecliptic
};

/// For Mercury to Neptune. The Earth's are those of its balance point with the Moon.
Elements elements_of(Body planet, Date date);

/// Turns about an axis, anticlockwise as seen from the axis's tip.
glm::dmat3 turn_x(double degrees);
glm::dmat3 turn_y(double degrees);
glm::dmat3 turn_z(double degrees);

/// The Earth's axis swings slowly round, and takes with it the direction from which almanacs measure angles.
/// This turns the axes of an almanac for that date into the fixed axes of J2000.
glm::dmat3 j2000_from_date(Date date);

}  // namespace astro
