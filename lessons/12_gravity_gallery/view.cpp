#include "lessons/12_gravity_gallery/view.hpp"

#include <glm/gtc/matrix_transform.hpp>

#include "common/camera.hpp"

namespace {

constexpr double field_of_view_degrees = 40.0;
constexpr float floor_strip_metres = 0.45f;

}  // namespace

View::View(const Frame& frame) : screen{.size = frame.size} {
    const glm::mat4 view_from_world = glm::lookAt(eye, glm::vec3(0.0f), glm::vec3(0.0f, 1.0f, 0.0f));
    clip_from_world = perspective_for(frame, field_of_view_degrees, 1.0, 10.0) * view_from_world;
}

glm::vec2 View::pixel_from_world(glm::vec2 metres) const {
    const glm::vec4 clip = clip_from_world * glm::vec4(metres, 0.0f, 1.0f);
    return screen.pixel_from_clip(glm::vec2(clip) / clip.w);
}

glm::vec2 View::world_from_pixel(glm::vec2 pixel) const {
    // Undoing the projection gives one point of the many that this pixel shows. They lie on a ray from the eye.
    const glm::vec4 point = glm::inverse(clip_from_world) * glm::vec4(screen.clip_from_pixel(pixel), 1.0f, 1.0f);
    const glm::vec3 ray = glm::vec3(point) / point.w - eye;
    return eye - ray * (eye.z / ray.z);
}

Room View::room() const {
    const glm::vec2 top_left = world_from_pixel({0.0f, 0.0f}), bottom_right = world_from_pixel(screen.size);
    return {top_left.x, bottom_right.x, bottom_right.y + floor_strip_metres, top_left.y};
}
