// The accelerometer, through SDL's sensors.
#include <SDL.h>

#include "lessons/12_gravity_gallery/accelerometer.hpp"

namespace {

/// SDL_Quit closes it.
SDL_Sensor* open_accelerometer() {
    if (SDL_InitSubSystem(SDL_INIT_SENSOR) != 0) return nullptr;
    for (int i = 0; i < SDL_NumSensors(); ++i) {
        if (SDL_SensorGetDeviceType(i) == SDL_SENSOR_ACCEL) return SDL_SensorOpen(i);
    }
    return nullptr;
}

float device_degrees() {
    // SDL's axes are those of a device held in portrait, and its "landscape" has the device's right side up.
    switch (SDL_GetDisplayOrientation(0)) {
        case SDL_ORIENTATION_LANDSCAPE:
            return 90.0f;
        case SDL_ORIENTATION_PORTRAIT_FLIPPED:
            return 180.0f;
        case SDL_ORIENTATION_LANDSCAPE_FLIPPED:
            return 270.0f;
        default:
            return 0.0f;
    }
}

}  // namespace

std::optional<AccelerometerReading> read_accelerometer() {
    static SDL_Sensor* const sensor = open_accelerometer();
    glm::vec3 push(0.0f);
    if (!sensor || SDL_SensorGetData(sensor, &push.x, 3) != 0 || push == glm::vec3(0.0f)) return std::nullopt;
    return AccelerometerReading{push, device_degrees()};
}
