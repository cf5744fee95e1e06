// Which way is down, on a device that can tell.
#pragma once

#include <glm/glm.hpp>
#include <optional>

struct AccelerometerReading {
    glm::vec2 push;  ///< m/s², along the device's own right and up. At rest it is the push of the hand, upwards
    float device_degrees = 0.0f;  ///< how far anticlockwise the device has been turned, with the picture kept upright

    /// Along the picture's right and up.
    glm::vec2 gravity() const {
        const float cosine = glm::cos(glm::radians(device_degrees)), sine = glm::sin(glm::radians(device_degrees));
        return -glm::vec2(cosine * push.x - sine * push.y, sine * push.x + cosine * push.y);
    }
};

/// Nothing where there is no accelerometer. The first call starts it.
std::optional<AccelerometerReading> read_accelerometer();
