// Where the eye and the Sun are, as the air's shaders want them. Step 21a builds this.
#pragma once

#include <glm/gtc/constants.hpp>

#include "lessons/planet/air.hpp"

/// Byte for byte the uniform block of the same name. Its vectors are in the planet's frame: kilometres from its centre.
struct AirView {
    glm::mat4 planet_from_world;
    glm::vec3 eye_up;
    float eye_km;
    glm::vec3 planet_to_sun;
    float horizon_angle;  ///< from straight down to the edge of the ground
    glm::vec3 sunward;    ///< level, and under the Sun
    float top_angle;      ///< from straight down to the edge of the air
};

/// The matrix turns and scales the world's metres into the planet's kilometres. `eye` is from the planet's centre.
inline AirView view_of_air(const Air& air, const glm::dmat3& planet_from_world, glm::dvec3 eye, glm::dvec3 to_sun) {
    const glm::dvec3 up = glm::normalize(planet_from_world * eye), sun = glm::normalize(planet_from_world * to_sun);
    const double radius = glm::max(glm::length(planet_from_world * eye), air.ground_km + 0.001);
    glm::dvec3 side = glm::cross(up, sun);
    if (glm::length(side) < 1e-6)
        side = glm::cross(up, std::abs(up.y) < 0.9 ? glm::dvec3(0, 1, 0) : glm::dvec3(1, 0, 0));
    const double top_angle = radius > air.top_km ? std::asin(air.top_km / radius) : glm::pi<double>();
    return {glm::dmat4(planet_from_world),
            up,
            static_cast<float>(radius),
            sun,
            static_cast<float>(std::asin(air.ground_km / radius)),
            glm::normalize(glm::cross(side, up)),
            static_cast<float>(top_angle)};
}

/// For a world with y up. `place` turns its axes to suit a place on the planet.
inline AirView view_from_altitude(const Air& air, double metres, glm::dvec3 to_sun,
                                  const glm::dmat3& place = glm::dmat3(1.0)) {
    return view_of_air(air, 0.001 * place, {0.0, 1000.0 * air.ground_km + metres, 0.0}, to_sun);
}
