// The air of Mars: a hundredth of the Earth's, and full of dust. Step 21j builds this.
#pragma once

#include "lessons/planet/air.hpp"

/// The dust's numbers are chosen to look like the rovers' photographs, and are not measurements.
inline const Air mars_air{.gas_scattering = {0.12e-3f, 0.28e-3f, 0.68e-3f},
                          .gas_scale_km = 11.1f,
                          .dust_scattering = {38e-3f, 29e-3f, 22e-3f},
                          .dust_scale_km = 11.1f,
                          .dust_extinction = {40e-3f, 39e-3f, 38e-3f},
                          .ground_km = 3390.0f,
                          .dust_forwardness = {0.62f, 0.74f, 0.85f},
                          .top_km = 3490.0f,
                          .ozone_absorption = {0.0f, 0.0f, 0.0f},
                          .sun_radians = 0.00305f,
                          .ground_albedo = {0.3f, 0.15f, 0.08f}};
