// How each body is shown in the model: a table that was chosen by eye. Not required reading.
#pragma once

#include "lessons/planet/bodies.hpp"

using namespace astro;

struct Looks {
    double radius_au, orbit_au;
    glm::vec3 colour;  ///< of its orbit and its label, in linear light
    const char* map;
};

inline const Looks& looks(Body body) {
    static const std::array<Looks, all_bodies.size()> table{{
        {0.50, 0.00, {1.00f, 0.75f, 0.35f}, "assets/planets/sun.jpg"},
        {0.10, 1.05, {0.55f, 0.50f, 0.46f}, "assets/planets/mercury.jpg"},
        {0.17, 1.58, {0.90f, 0.66f, 0.32f}, "assets/planets/venus.jpg"},
        {0.18, 2.33, {0.16f, 0.46f, 1.00f}, "assets/planets/earth.jpg"},
        {0.14, 3.33, {0.95f, 0.28f, 0.12f}, "assets/planets/mars.jpg"},
        {0.48, 4.45, {0.88f, 0.56f, 0.32f}, "assets/planets/jupiter.jpg"},
        {0.40, 6.20, {0.88f, 0.74f, 0.42f}, "assets/planets/saturn.jpg"},
        {0.30, 7.90, {0.36f, 0.80f, 0.85f}, "assets/planets/uranus.jpg"},
        {0.29, 8.85, {0.22f, 0.36f, 1.00f}, "assets/planets/neptune.jpg"},
        {0.049, 0.46, {0.50f, 0.52f, 0.56f}, "assets/planets/moon.jpg"},
    }};
    return table.at(body);
}

/// The distances from Saturn's centre that the picture of its rings spans, in radii of the planet.
constexpr float rings_inner = 73'700.0f / 60'268.0f;
constexpr float rings_outer = 141'700.0f / 60'268.0f;
