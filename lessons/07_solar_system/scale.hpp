// Where to draw each body, anywhere between a readable model and true scale. No OpenGL here.
#pragma once

#include "lessons/07_solar_system/ephemeris.hpp"

struct Scale {
    double truth = 0.0;  // 0 is readable and 1 is true

    double radius_au(Body body) const;

    /// Each orbit is enlarged or shrunk as a whole, by this factor, so it keeps its shape and every direction holds.
    double orbit_factor(Body body) const;

    /// From the Sun, even for the Moon.
    glm::dvec3 centre_au(Body body, Date date) const;
};

constexpr Scale true_scale{1.0};
