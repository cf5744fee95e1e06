// The world as still water mirrors it.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

#include "lessons/09_water/scene.hpp"

/// The same scene from the eye's mirror image under the water, for a picture `scale` times as large.
inline Scene mirrored(Scene scene, float scale) {
    const glm::mat4 flip = glm::scale(glm::mat4(1.0f), {1.0f, -1.0f, 1.0f});
    const glm::mat4 mirror = glm::translate(glm::mat4(1.0f), {0.0f, 2.0f * scene.level, 0.0f}) * flip;
    scene.clip_from_world *= mirror;
    scene.ray_from_screen = flip * scene.ray_from_screen;
    scene.eye = mirror * glm::vec4(scene.eye, 1.0f);
    scene.pixel_radians /= scale;
    return scene;
}
