// The smallest box, square to the axes, that holds some points. Step 16g builds this.
#pragma once

#include <glm/glm.hpp>
#include <limits>

struct Bounds {
    glm::vec3 low{std::numeric_limits<float>::max()}, high{std::numeric_limits<float>::lowest()};

    void add(glm::vec3 point) {
        low = glm::min(low, point);
        high = glm::max(high, point);
    }

    bool empty() const { return low.x > high.x; }
    glm::vec3 centre() const { return 0.5f * low + 0.5f * high; }
    /// Of the ball through its corners.
    double radius() const { return empty() ? 0.0 : 0.5 * glm::distance(glm::dvec3(low), glm::dvec3(high)); }
};
