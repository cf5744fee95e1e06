// The finished lesson's flags and panel.
#pragma once

#include "lessons/09_water/staging.hpp"
#include "lessons/09_water/world.hpp"

struct Settings : Conditions {
    Path terrain;
    Placement placement;
    std::vector<glm::dvec2> probes;
    std::optional<float> gullies;
    Staging staging;
    Vantage vantage = Vantage::shore;
    double orbit_degrees_per_second = 0.0;
    const Setting* sun_bearing = nullptr;  ///< to ask whether the flag was given

    void describe(Options& options);
};
