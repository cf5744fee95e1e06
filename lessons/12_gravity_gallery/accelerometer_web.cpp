// The accelerometer, through a browser's devicemotion events.
#include <emscripten.h>

#include "lessons/12_gravity_gallery/accelerometer.hpp"

// clang-format off
EM_JS(bool, latest_motion, (float* values), {
    if (!Module.motion) {
        Module.motion = [];
        // Safari reports the opposite of the standard's push, and only once a tap has asked for permission.
        const sign = navigator.vendor.startsWith("Apple") ? -1 : 1;
        addEventListener("touchend", () => window.DeviceMotionEvent?.requestPermission?.().catch(() => {}), {once: true});
        addEventListener("devicemotion", ({accelerationIncludingGravity: push}) => {
            if (Number.isFinite(push?.x)) Module.motion = [sign * push.x, sign * push.y, screen.orientation?.angle ?? 0];
        });
    }
    HEAPF32.set(Module.motion, values >> 2);
    return Module.motion.length > 0;
});
// clang-format on

std::optional<AccelerometerReading> read_accelerometer() {
    glm::vec3 values(0.0f);
    if (!latest_motion(&values.x)) return std::nullopt;
    return AccelerometerReading{glm::vec2(values), values.z};
}
