// The triangle strip that arc.vert bends along each arc.
#pragma once

#include <algorithm>
#include <glm/glm.hpp>
#include <vector>

/// A vertex holds how far along it is, how far along the other end of its segment is, which side it is on, and -1 or 1
/// if it belongs to an end's cap.
inline std::vector<glm::vec4> ribbon(int segments) {
    std::vector<glm::vec4> strip;
    for (int i = -1; i <= segments + 1; ++i) {
        const int joint = std::clamp(i, 0, segments);
        const glm::vec2 along = glm::vec2(joint, std::abs(joint - 1)) / static_cast<float>(segments);
        for (const int side : {-1, 1}) strip.emplace_back(along, glm::vec2(side, i - joint));
    }
    return strip;
}
