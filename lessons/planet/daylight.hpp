// The colours of the sun and the sky, for shaders/include/sky.glsl. Step 09e builds this.
#pragma once

#include "common/camera.hpp"

/// A compass bearing runs clockwise from north, which is -z. East is +x.
inline glm::vec3 direction_at(double bearing_degrees, double height_degrees) {
    return direction_from_degrees({180.0 - bearing_degrees, height_degrees});
}

/// Byte for byte the uniform block of the same name.
struct Daylight {
    alignas(16) glm::vec3 to_sun;
    alignas(16) glm::vec3 sun_colour;
    alignas(16) glm::vec3 zenith_colour;
    alignas(16) glm::vec3 horizon_colour;
};

/// A low sun shines through more air, which takes the blue out of its light first and dims the sky.
inline Daylight daylight_from(glm::vec3 to_sun) {
    const glm::vec3 lost_overhead(0.045f, 0.13f, 0.265f);
    const float air = 1.0f / (to_sun.y + 0.04f);
    const float exposure = 4.7f / (1.0f + to_sun.y);
    const float day = glm::smoothstep(-0.08f, 0.33f, to_sun.y);
    return {to_sun, exposure * glm::exp(-air * lost_overhead),
            glm::mix(glm::vec3(0.008f, 0.055f, 0.16f), glm::vec3(0.02f, 0.15f, 0.48f), day),
            glm::mix(glm::vec3(0.5f, 0.3f, 0.17f), glm::vec3(0.48f, 0.66f, 0.82f), day)};
}
