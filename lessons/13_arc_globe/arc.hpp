// One route, as an instance for arc.vert. No OpenGL here.
#pragma once

#include "lessons/13_arc_globe/great_circle.hpp"

struct Arc {
    glm::vec3 start, heading;
    float radians = 0.0f;
    float height = 0.0f;          ///< of its top, in Earth radii
    glm::vec2 drawn{0.0f, 1.0f};  ///< its tail and its head: 0 is the start of the route, and 1 its end
    glm::vec4 colour{1.0f};       ///< linear light, and opacity
};

inline Arc make_arc(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat, glm::vec4 colour) {
    const GreatCircle circle = great_circle(from_lon_lat, to_lon_lat);
    const auto radians = static_cast<float>(circle.radians);
    return {circle.start, circle.heading, radians, 0.19f * std::sqrt(radians), {0.0f, 1.0f}, colour};
}
