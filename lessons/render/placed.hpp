// The model matrix of an object that stands somewhere. Step 10a builds this.
#pragma once

#include <glm/gtc/matrix_transform.hpp>

/// Stretches, leans to the left, turns about y, and moves, in that order.
inline glm::mat4 placed(glm::vec3 position, glm::vec3 stretch = glm::vec3(1.0f), float turn_degrees = 0.0f,
                        float lean_degrees = 0.0f) {
    const glm::mat4 moved = glm::translate(glm::mat4(1.0f), position);
    const glm::mat4 turned = glm::rotate(moved, glm::radians(turn_degrees), {0, 1, 0});
    return glm::scale(glm::rotate(turned, glm::radians(lean_degrees), {0, 0, 1}), stretch);
}
