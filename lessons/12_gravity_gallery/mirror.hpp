// The room turned upside down about its floor.
#pragma once

#include "lessons/12_gravity_gallery/stage.hpp"

inline glm::mat4 mirror_in_floor(const Room& room) {
    return glm::scale(glm::translate(glm::mat4(1.0f), {0.0f, 2.0f * room.floor, 0.0f}), {1.0f, -1.0f, 1.0f});
}
