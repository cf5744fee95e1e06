#include "lessons/11_particle_map/cloud.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>

OrbitCamera camera_above(double degrees_up, double distance) {
    return {.look = {0.0, degrees_up},
            .distance = distance,
            .distances = {0.6, 12.0},
            .field_of_view_degrees = glm::degrees(2.0 * std::atan(1.0 / fitting_distance))};
}

Cloud::Cloud(const Relief& relief) : picture_size(relief.picture.size) {
    std::vector<Point> points = make_points(relief);
    // In narrow strips, points that are neighbours in memory stay neighbours on the screen, which draws faster.
    std::ranges::stable_sort(points, {}, [](const Point& point) { return static_cast<int>(point.home.x / 16.0f); });
    count = static_cast<int>(points.size());
    const int batch = context.point_batch(count);  // all at once on a GPU
    for (int first = 0; first < count; first += batch) {
        const std::vector<Point> some(points.begin() + first, points.begin() + std::min(first + batch, count));
        batches.emplace_back(some, Mesh::Layout{3, 4, 2});
    }
}

void Cloud::draw(Program& program, const Frame& frame, const OrbitCamera& camera) const {
    const glm::vec3 background = glm::vec3(8.0f, 13.0f, 28.0f) / 255.0f;
    glEnable(GL_DEPTH_TEST);
    glClearColor(background.r, background.g, background.b, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    // At the fitting distance, the frame's shorter side spans two units of the world.
    const glm::vec2 room = glm::vec2(frame.size) / glm::vec2(picture_size);
    const float pixels_per_unit = 0.5f * static_cast<float>(std::min(frame.size.x, frame.size.y));
    program.set("cell", std::min(room.x, room.y) / pixels_per_unit);
    program.set("focal_pixels", pixels_per_unit * static_cast<float>(fitting_distance));
    program.set("clip_from_world", camera.clip_from_view(frame, 0.1, 30.0) * camera.view_from_world());
    program.set("background", glm::convertSRGBToLinear(background));
    for (const Mesh& batch : batches) {
        batch.draw(GL_POINTS);
        glFlush();  // start on what has been asked for so far
    }
}
