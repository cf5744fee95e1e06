// How the globe coasts and spins.
#include "lessons/13_arc_globe/spin.hpp"

#include <utility>

void Spin::update(OrbitCamera& camera, const Frame& frame, double idle_degrees_per_second) {
    constexpr double memory_seconds = 0.05, coast_seconds = 0.7;
    const double step = frame.real_step, idle_seconds = frame.time - std::exchange(last_seconds, frame.time);
    const glm::dvec2 before = camera.look;
    camera.update(frame);

    if (frame.input.down || frame.input.drag != glm::vec2(0.0f)) {
        // A mouse does not report on every frame, so average its speed over the last moment.
        const glm::dvec2 turned(std::remainder(camera.look.x - before.x, 360.0), camera.look.y - before.y);
        if (step > 0.0)
            degrees_per_second = glm::mix(turned / step, degrees_per_second, std::exp(-step / memory_seconds));
        return;
    }
    const double kept = std::exp(-step / coast_seconds);
    const glm::dvec2 look = camera.look + degrees_per_second * coast_seconds * (1.0 - kept);
    degrees_per_second *= kept;
    camera.look = {std::remainder(look.x - idle_degrees_per_second * idle_seconds, 360.0),
                   std::clamp(look.y, -90.0, 90.0)};
}
