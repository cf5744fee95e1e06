// A planet and its air, as numbers. Step 21a builds this.
#pragma once

#include <glm/glm.hpp>

/// Byte for byte the uniform block of the same name. Amounts are per kilometre, at the ground, for red, green and blue.
struct Air {
    glm::vec3 gas_scattering{5.802e-3f, 13.558e-3f, 33.1e-3f};
    float gas_scale_km = 8.0f;  ///< the gas thins by a factor of e in this height
    glm::vec3 dust_scattering{3.996e-3f};
    float dust_scale_km = 1.2f;
    glm::vec3 dust_extinction{4.44e-3f};  ///< scattering and absorption together
    float ground_km = 6360.0f;            ///< from the planet's centre
    glm::vec3 dust_forwardness{0.8f};     ///< 0 scatters evenly, and 1 straight on
    float top_km = 6460.0f;
    glm::vec3 ozone_absorption{0.650e-3f, 1.881e-3f, 0.085e-3f};  ///< where it is thickest
    float sun_radians = 0.00465f;                                 ///< the radius of its disc
    glm::vec3 ground_albedo{0.3f};
    float unused = 0.0f;

    bool operator==(const Air&) const = default;
};
