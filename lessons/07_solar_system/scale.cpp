#include "lessons/07_solar_system/scale.hpp"

#include <cmath>

double Scale::radius_au(Body body) const {
    // Equal moves of the slider multiply a size by equal factors. Adding equal amounts would leave
    // nearly all of a thousandfold change to the last hair's breadth.
    return std::pow(facts(body).readable_radius_au, 1.0 - truth) * std::pow(facts(body).radius_km / km_per_au, truth);
}

double Scale::orbit_factor(Body body) const {
    return body == Sun ? 1.0 : std::pow(facts(body).readable_orbit_au / facts(body).orbit_au, 1.0 - truth);
}

glm::dvec3 Scale::centre_au(Body body, Date date) const {
    const glm::dvec3 parent = body == Moon ? centre_au(Earth, date) : glm::dvec3(0.0);
    return parent + position_au(body, date) * orbit_factor(body);
}
