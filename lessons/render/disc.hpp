// A flat proxy for anything that is round on the screen. Step 06l builds this.
#pragma once

#include <cmath>
#include <glm/gtc/constants.hpp>

#include "common/mesh.hpp"

/// A polygon that just holds the circle of radius 1, anticlockwise. Draw it as a GL_TRIANGLE_FAN.
inline Mesh make_disc() {
    constexpr int sides = 12;
    constexpr float turn = glm::two_pi<float>() / sides;
    std::vector<glm::vec2> corners;
    for (int i = 0; i < sides; ++i) {
        const float angle = turn * static_cast<float>(i);
        corners.push_back(glm::vec2(std::cos(angle), std::sin(angle)) / std::cos(0.5f * turn));
    }
    return {corners, {2}};
}
