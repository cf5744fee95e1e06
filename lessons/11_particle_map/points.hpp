// From a picture to a list of points. No OpenGL here.
#pragma once

#include <glm/gtc/color_space.hpp>

#include "lessons/11_particle_map/budget.hpp"

struct Point {
    glm::vec3 home;    // x to the right and z down the picture, in pixels from its middle; y is the height
    glm::vec4 colour;  // linear light, and alpha
    glm::vec2 slope;   // the gain in height for each pixel to the right, and each pixel down
};

inline std::vector<Point> make_points(const Image& picture) {
    std::vector<Point> points;
    points.reserve(count_visible(picture));
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            if (picture.at(x, y).a == 0) continue;
            const glm::vec2 place = glm::vec2(x, y) + 0.5f - 0.5f * glm::vec2(picture.size);
            const glm::vec4 colour = glm::convertSRGBToLinear(glm::vec4(picture.at(x, y)) / 255.0f);
            points.push_back({{place.x, 0.0f, place.y}, colour, {0.0f, 0.0f}});
        }
    }
    return points;
}
