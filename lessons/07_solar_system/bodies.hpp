// The Sun, the planets and the Moon: what does not change about each. No OpenGL here.
#pragma once

#include <array>
#include <glm/vec3.hpp>

enum Body { Sun, Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Moon };
inline constexpr std::array all_bodies{Sun, Mercury, Venus, Earth, Mars, Jupiter, Saturn, Uranus, Neptune, Moon};

/// Where the north pole points among the stars, and how far the body has turned about it. All in degrees.
struct Spin {
    double pole_right_ascension = 0.0;
    double pole_declination = 0.0;
    double degrees_at_j2000 = 0.0;
    double degrees_per_day = 0.0;  // negative for a body that spins backwards
};

struct Facts {
    const char* name;
    double radius_km;   // at the equator
    double flattening;  // the fraction by which the poles are nearer to the centre
    double orbit_au;    // the typical distance from what it goes round
    Spin spin;          // the Earth and the Moon have rules of their own

    // Chosen for the picture.
    double readable_radius_au;
    double readable_orbit_au;
    glm::vec3 colour;  // of its orbit and its label, in linear light
    glm::vec3 air;     // the glow at its edge; black if it has no atmosphere
};

const Facts& facts(Body body);

/// The distances from Saturn's centre that the picture of its rings spans, in radii of the planet.
constexpr float rings_inner = 73'700.0f / 60'268.0f;
constexpr float rings_outer = 141'700.0f / 60'268.0f;
