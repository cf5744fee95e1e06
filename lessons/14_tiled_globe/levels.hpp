// Colours that tell the levels of the quadtree apart.
#pragma once

#include <glm/glm.hpp>

/// In sRGB. They go round the colour wheel, and repeat after nine levels.
inline glm::vec3 level_colour(int level) {
    const float degrees = 260.0f - 80.0f * static_cast<float>(level);
    return 0.64f + 0.33f * glm::cos(glm::radians(degrees - glm::vec3(0.0f, 120.0f, 240.0f)));
}
