// The points, once they are on the GPU, and a camera to see them with.
#pragma once

#include "common/camera.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/11_particle_map/points.hpp"

constexpr double fitting_distance = 4.0;  // from this far above, the picture just fits the frame

inline OrbitCamera camera_above(double degrees_up, double distance) {
    const double field_of_view = glm::degrees(2.0 * std::atan(1.0 / fitting_distance));
    return {.look = {0.0, degrees_up},
            .distance = distance,
            .distances = {0.6, 12.0},
            .field_of_view_degrees = field_of_view};
}

class Cloud {
public:
    Cloud(const std::vector<Point>& points, glm::vec2 size)
        : picture_size(size), count(static_cast<int>(points.size())), mesh(points, {3, 4, 2}) {}

    /// Sets the uniforms of place.glsl, for a program that is in use.
    void set_view(Program& program, const Frame& frame, const OrbitCamera& camera) const {
        const float pixels_per_unit = 0.5f * static_cast<float>(std::min(frame.size.x, frame.size.y));
        const glm::vec2 room = glm::vec2(frame.size) / picture_size;  // the frame's pixels for each of the picture's
        program.set("cell", std::min(room.x, room.y) / pixels_per_unit);
        program.set("focal_pixels", pixels_per_unit * static_cast<float>(fitting_distance));
        program.set("clip_from_world", camera.clip_from_view(frame, 0.1, 30.0) * camera.view_from_world());
        program.set("background", glm::convertSRGBToLinear(background));
    }

    void draw(Program& program, const Frame& frame, const OrbitCamera& camera) const {
        glEnable(GL_DEPTH_TEST);
        glClearColor(background.r, background.g, background.b, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        set_view(program, frame, camera);
        mesh.draw(GL_POINTS);
    }

    glm::vec2 picture_size;
    int count;

private:
    glm::vec3 background = glm::vec3(8.0f, 13.0f, 28.0f) / 255.0f;  // sRGB
    Mesh mesh;
};
