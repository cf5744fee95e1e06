// Where each body is on a date, along the axes of bodies.hpp. Step 07c builds this.
#pragma once

#include "lessons/planet/bodies.hpp"
#include "lessons/planet/kepler.hpp"
#include "lessons/planet/moon.hpp"

namespace astro {

/// A planet's ellipse, turned into its place in space.
class Orbit {
public:
    explicit Orbit(const Elements& given) : elements(given) {
        const double mean_anomaly = glm::radians(given.mean_longitude - given.perihelion_longitude);
        anomaly = eccentric_anomaly(mean_anomaly, given.eccentricity);
        ecliptic_from_orbit = turn_y(given.node_longitude) * turn_z(given.inclination) *
                              turn_y(given.perihelion_longitude - given.node_longitude);
    }

    /// From the Sun: the planet itself, or a point that many laps behind it.
    glm::dvec3 point_au(double laps_behind = 0.0) const {
        const glm::dvec2 flat = on_ellipse(anomaly - glm::radians(360.0) * laps_behind, elements.eccentricity);
        return ecliptic_from_orbit * glm::dvec3(flat.y, 0.0, flat.x) * elements.semi_major_axis_au;
    }

private:
    Elements elements;
    double anomaly = 0.0;
    glm::dmat3 ecliptic_from_orbit{1.0};
};

/// A planet from the Sun, or the Moon from the Earth.
inline glm::dvec3 position_au(Body body, Date date) {
    constexpr double moons_share_of_mass = 1.0 / 82.3006;
    if (body == Sun) return glm::dvec3(0.0);
    if (body == Moon) return moon_position_au(date);
    const glm::dvec3 on_orbit = Orbit(elements_of(body, date)).point_au();
    return body == Earth ? on_orbit - moons_share_of_mass * moon_position_au(date) : on_orbit;
}

/// Any body from the Sun.
inline glm::dvec3 from_sun_au(Body body, Date date) {
    return position_au(body, date) + (body == Moon ? position_au(Earth, date) : glm::dvec3(0.0));
}

}  // namespace astro
