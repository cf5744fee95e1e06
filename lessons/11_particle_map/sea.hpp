// The sea as dots: how many there are, where they go, and their colour.
#pragma once

#include <cmath>
#include <glm/glm.hpp>

inline float stipple(int x, int y) {
    return static_cast<float>(glm::fract(0.7548776662 * x + 0.5698402910 * y));
}

inline float sea_density(float depth_metres) {
    const float in_the_deep = 0.13f, more_at_the_coast = 0.55f, fading_metres = 2200.0f;
    return in_the_deep + more_at_the_coast * std::exp(-glm::max(depth_metres, 0.0f) / fading_metres);
}

inline glm::vec3 sea_colour(float depth_metres) {
    const glm::vec3 shelf(0.22f, 0.62f, 0.72f), ridge(0.13f, 0.44f, 0.72f), abyss(0.11f, 0.2f, 0.48f);  // sRGB
    const glm::vec3 shallow = glm::mix(shelf, ridge, glm::smoothstep(0.0f, 2500.0f, depth_metres));
    return glm::mix(shallow, abyss, glm::smoothstep(2500.0f, 6000.0f, depth_metres));
}
