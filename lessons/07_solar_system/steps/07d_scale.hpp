// How large to draw each body, and where.
#pragma once

#include "lessons/07_solar_system/looks.hpp"
#include "lessons/planet/ephemeris.hpp"

struct Scale {
    double radius_au(Body body) const { return looks(body).radius_au; }

    /// Each orbit is enlarged or shrunk as a whole, by this factor, so it keeps its shape and every direction holds.
    double orbit_factor(Body body) const {
        if (body == Sun) return 1.0;
        return looks(body).orbit_au / facts(body).orbit_au;
    }

    /// From the Sun, even for the Moon.
    glm::dvec3 centre_au(Body body, Date date) const {
        const glm::dvec3 parent = body == Moon ? centre_au(Earth, date) : glm::dvec3(0.0);
        return parent + position_au(body, date) * orbit_factor(body);
    }
};
