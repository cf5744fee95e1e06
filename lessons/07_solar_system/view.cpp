#include "lessons/07_solar_system/view.hpp"

#include <algorithm>
#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"

double View::radius_au(Body body) const {
    return scale.radius_au(body) * std::pow(0.015, shrunk[body] * (1.0 - scale.truth));
}

glm::mat4 View::clip_from_ecliptic() const {
    // The planes only clip, since depth.glsl works out its own depth. Halving z keeps rounding from
    // pushing anything through the far one.
    const glm::mat4 halve_z = glm::scale(glm::mat4(1.0f), {1.0f, 1.0f, 0.5f});
    return halve_z * perspective_for(frame, field_of_view_degrees, 1e-7, 1e3) * glm::mat4(view_from_ecliptic);
}

glm::mat4 View::clip_from_model(Body body) const {
    const glm::vec3 from_eye = from_eye_au(body);  // subtracted as doubles, and only then rounded
    const glm::mat3 turned_and_sized = ecliptic_from_body(body, date) * z_up_from_y_up * radius_au(body);
    return clip_from_ecliptic() * glm::translate(glm::mat4(1.0f), from_eye) * glm::mat4(turned_and_sized);
}

glm::dmat3 View::ecliptic_from_billboard(Body body) const {
    const glm::dvec3 to_eye = -glm::normalize(from_eye_au(body));
    const glm::dvec3 right = glm::normalize(glm::cross(to_eye, glm::transpose(view_from_ecliptic)[1]));
    return {right, to_eye, glm::cross(right, to_eye)};
}

glm::mat4 View::clip_from_billboard(Body body, float unit_pixels) const {
    const glm::vec3 one_away = glm::normalize(from_eye_au(body));  // it has no depth, so any distance will do
    const glm::mat3 turned_and_sized = ecliptic_from_billboard(body) * (unit_pixels * pixel_angle());
    return clip_from_ecliptic() * glm::translate(glm::mat4(1.0f), one_away) * glm::mat4(turned_and_sized);
}

glm::vec3 View::in_model(Body body, glm::dvec3 step_au, double unit_au) const {
    return glm::transpose(ecliptic_from_body(body, date) * z_up_from_y_up) * step_au / unit_au;
}

double View::pixel_angle() const {
    return 2.0 * std::tan(glm::radians(field_of_view_degrees / 2.0)) / std::min(frame.size.x, frame.size.y);
}

Disc View::disc(Body body) const {
    const glm::dvec3 from_eye = from_eye_au(body);
    const glm::vec4 clip = clip_from_ecliptic() * glm::vec4(from_eye, 1.0);
    const double angle = std::asin(std::min(radius_au(body) / glm::length(from_eye), 0.99));
    return {frame.pixel_from_clip(glm::vec2(clip) / clip.w), static_cast<float>(std::tan(angle) / pixel_angle()),
            clip.w > 0.0f};
}

bool View::may_show(Body body) const {
    const glm::dvec3 in_view = view_from_ecliptic * from_eye_au(body);
    const glm::dvec2 half_angles = glm::atan(0.5 * pixel_angle() * glm::dvec2(frame.size));
    const glm::dvec2 outside =
        glm::abs(glm::dvec2(in_view)) * glm::cos(half_angles) + in_view.z * glm::sin(half_angles);
    return std::max(outside.x, outside.y) < radius_au(body);
}

std::array<Body, all_bodies.size()> View::furthest_first() const {
    std::array bodies = all_bodies;
    std::ranges::sort(bodies, std::greater(), [&](Body body) { return glm::length(from_eye_au(body)); });
    return bodies;
}
