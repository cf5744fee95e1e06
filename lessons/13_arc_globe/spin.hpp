// What makes the globe feel heavy: it coasts when it is let go, and turns by itself when left alone. No OpenGL here.
#pragma once

#include "common/camera.hpp"

class Spin {
public:
    /// Call it instead of camera.update. The Earth turns eastwards at `idle_degrees_per_second`.
    void update(OrbitCamera& camera, const Frame& frame, double idle_degrees_per_second);
    bool coasting() const { return glm::length(degrees_per_second) > 0.05; }

private:
    glm::dvec2 degrees_per_second{0.0};
    double last_seconds = 0.0;
};
