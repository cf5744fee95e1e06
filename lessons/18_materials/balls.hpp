// Balls of plain materials, all drawn by one call.
#pragma once

#include "lessons/render/sheet.hpp"

struct Ball {
    glm::vec3 centre;
    float radius;
    glm::vec3 colour;
    float metallic, roughness;
};

constexpr glm::vec3 silver(0.95f, 0.93f, 0.88f), gold(1.0f, 0.77f, 0.34f), red_paint(0.6f, 0.03f, 0.02f);

/// Two rows of metal and one of paint, from smooth on the left to rough on the right.
inline std::vector<Ball> chart_of_balls(bool all_white = false) {
    std::vector<Ball> balls;
    for (int column = 0; column < 6; ++column) {
        const float x = column - 2.5f, roughness = column / 5.0f;
        balls.push_back({{x, 1.0f, 0.0f}, 0.45f, all_white ? glm::vec3(1.0f) : silver, 1.0f, roughness});
        balls.push_back({{x, 0.0f, 0.0f}, 0.45f, all_white ? glm::vec3(1.0f) : gold, 1.0f, roughness});
        balls.push_back({{x, -1.0f, 0.0f}, 0.45f, all_white ? glm::vec3(1.0f) : red_paint, 0.0f, roughness});
    }
    return balls;
}

inline Mesh mesh_of(const std::vector<Ball>& balls) {
    Mesh mesh = make_ball(by_quality(32, 64));
    mesh.set_instances(balls, {4, 3, 2});
    return mesh;
}
