// Which things a camera can see. Step 09j builds this.
#pragma once

#include <algorithm>
#include <array>
#include <glm/gtc/matrix_access.hpp>

class Frustum {
public:
    explicit Frustum(const glm::mat4& clip_from_world) {
        const glm::vec4 x = glm::row(clip_from_world, 0), y = glm::row(clip_from_world, 1);
        const glm::vec4 w = glm::row(clip_from_world, 3);
        sides = {w + x, w - x, w + y, w - y};
        for (glm::vec4& side : sides) side /= glm::length(glm::vec3(side));
    }

    /// False only if the whole ball is out of sight.
    bool sees(glm::vec3 centre, float radius) const {
        const auto reaches = [&](glm::vec4 side) { return glm::dot(side, glm::vec4(centre, 1.0f)) > -radius; };
        return std::ranges::all_of(sides, reaches);
    }

private:
    std::array<glm::vec4, 4> sides;  // the planes through the edges of the frame, facing inwards
};
