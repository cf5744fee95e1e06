#include "lessons/07_solar_system/ephemeris.hpp"

#include <array>

#include "lessons/07_solar_system/kepler.hpp"
#include "lessons/07_solar_system/moon.hpp"
#include "lessons/planet/sun.hpp"

namespace {

struct DriftingElements {
    Elements at_j2000;
    Elements per_century;
};

// Standish, "Keplerian Elements for Approximate Positions of the Major Planets" (JPL), table 1: 1800 to 2050.
constexpr std::array<DriftingElements, 8> planets{{
    {{0.38709927, 0.20563593, 7.00497902, 252.25032350, 77.45779628, 48.33076593},  // Mercury
     {0.00000037, 0.00001906, -0.00594749, 149472.67411175, 0.16047689, -0.12534081}},
    {{0.72333566, 0.00677672, 3.39467605, 181.97909950, 131.60246718, 76.67984255},  // Venus
     {0.00000390, -0.00004107, -0.00078890, 58517.81538729, 0.00268329, -0.27769418}},
    {{1.00000261, 0.01671123, -0.00001531, 100.46457166, 102.93768193, 0.0},  // the Earth and the Moon together
     {0.00000562, -0.00004392, -0.01294668, 35999.37244981, 0.32327364, 0.0}},
    {{1.52371034, 0.09339410, 1.84969142, -4.55343205, -23.94362959, 49.55953891},  // Mars
     {0.00001847, 0.00007882, -0.00813131, 19140.30268499, 0.44441088, -0.29257343}},
    {{5.20288700, 0.04838624, 1.30439695, 34.39644051, 14.72847983, 100.47390909},  // Jupiter
     {-0.00011607, -0.00013253, -0.00183714, 3034.74612775, 0.21252668, 0.20469106}},
    {{9.53667594, 0.05386179, 2.48599187, 49.95424423, 92.59887831, 113.66242448},  // Saturn
     {-0.00125060, -0.00050991, 0.00193609, 1222.49362201, -0.41897216, -0.28867794}},
    {{19.18916464, 0.04725744, 0.77263783, 313.23810451, 170.95427630, 74.01692503},  // Uranus
     {-0.00196176, -0.00004397, -0.00242939, 428.48202785, 0.40805281, 0.04240589}},
    {{30.06992276, 0.00859048, 1.77004347, -55.12002969, 44.96476227, 131.78422574},  // Neptune
     {0.00026291, 0.00005105, 0.00035372, 218.45945325, -0.32241464, -0.00508664}},
}};

Ellipse orbit_of(Body planet, Date date) {
    const auto& [start, drift] = planets.at(planet - Mercury);
    const double t = date.centuries();
    return Ellipse({
        .semi_major_axis_au = start.semi_major_axis_au + drift.semi_major_axis_au * t,
        .eccentricity = start.eccentricity + drift.eccentricity * t,
        .inclination = start.inclination + drift.inclination * t,
        .mean_longitude = start.mean_longitude + drift.mean_longitude * t,
        .perihelion_longitude = start.perihelion_longitude + drift.perihelion_longitude * t,
        .node_longitude = start.node_longitude + drift.node_longitude * t,
    });
}

}  // namespace

glm::dvec3 position_au(Body body, Date date) {
    if (body == Sun) return glm::dvec3(0.0);
    if (body == Moon) return moon_position_km(date.centuries()) / km_per_au;
    const glm::dvec3 on_ellipse = orbit_of(body, date).position_au();

    // What follows the ellipse is the balance point of the Earth and the Moon, which has 1/82.3 of their mass.
    return body == Earth ? on_ellipse - position_au(Moon, date) / 82.3006 : on_ellipse;
}

std::vector<glm::dvec3> trail_au(Body body, Date date, std::span<const double> laps_behind) {
    std::vector<glm::dvec3> trail;
    trail.reserve(laps_behind.size());
    if (body == Moon) {
        const double now = date.centuries();
        const double lap_centuries = 27.321662 / 36525.0;
        for (const double laps : laps_behind) trail.push_back(moon_position_km(now - laps * lap_centuries) / km_per_au);
    } else {
        const Ellipse orbit = orbit_of(body, date);
        const glm::dvec3 off_ellipse = position_au(body, date) - orbit.position_au();
        for (const double laps : laps_behind) trail.push_back(orbit.position_au(laps) + off_ellipse);
    }
    return trail;
}

glm::dmat3 ecliptic_from_body(Body body, Date date) {
    if (body == Moon) return ecliptic_from_moon(date.centuries());
    if (body == Earth) {  // with the tilt and the angle of lesson 06, so that both light the same side
        return j2000_from_date(date.centuries()) * turn_x(-glm::degrees(axial_tilt(date))) *
               turn_z(glm::degrees(sidereal_angle(date)));
    }
    const Spin& spin = facts(body).spin;
    const double turned = spin.degrees_at_j2000 + spin.degrees_per_day * date.centuries() * 36525.0;
    return ecliptic_from_equator() * turn_z(spin.pole_right_ascension + 90.0) * turn_x(90.0 - spin.pole_declination) *
           turn_z(turned);
}

glm::dmat3 ecliptic_from_equator() {
    return turn_x(-glm::degrees(axial_tilt(Date{})));
}
