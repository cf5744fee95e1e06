#include "common/camera.hpp"

#include <algorithm>
#include <cmath>
#include <glm/gtc/matrix_transform.hpp>

glm::dvec3 direction_from_degrees(glm::dvec2 round_and_up) {
    const double round = glm::radians(round_and_up.x), up = glm::radians(round_and_up.y);
    return {std::cos(up) * std::sin(round), std::sin(up), std::cos(up) * std::cos(round)};
}

glm::mat4 perspective_for(const Frame& frame, double field_of_view_degrees, double near_plane, double far_plane) {
    const glm::dmat4 square = glm::perspective(glm::radians(field_of_view_degrees), 1.0, near_plane, far_plane);
    return glm::scale(glm::dmat4(1.0), glm::dvec3(frame.square_scale(), 1.0)) * square;
}

void OrbitCamera::describe(Options& options) {
    options.add("look", look, longitude_latitude, "Where the camera stands: degrees round, degrees up");
    options.add("distance", distance, distances, "From the camera to what it circles").flag_only();
    options.control("Drag", "orbit");
    options.control("Wheel", "zoom");
}

void OrbitCamera::update(const Frame& frame) {
    const double height = distance - surface_radius;
    // On a globe, this rate keeps the ground in the middle of the frame under the pointer.
    const double degrees_across = surface_radius > 0.0 ? field_of_view_degrees * height / surface_radius : 180.0;
    const glm::dvec2 turn = glm::dvec2(frame.input.drag) * (degrees_across / std::min(frame.size.x, frame.size.y));
    look.x = std::remainder(look.x - turn.x, 360.0);
    look.y = std::clamp(look.y + turn.y, -90.0, 90.0);
    distance = std::clamp(surface_radius + height * std::pow(0.88, frame.input.wheel), distances.least, distances.most);
}

glm::mat4 OrbitCamera::view_from_world() const {
    // A quarter turn further up is always at right angles to the line of sight, even over a pole.
    const glm::dvec3 up = direction_from_degrees({look.x, look.y + 90.0});
    return glm::lookAt(eye(), target, up);
}
