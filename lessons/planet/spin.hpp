// Which way each body faces on a date, along the axes of bodies.hpp. Step 07f builds this.
#pragma once

#include "lessons/planet/bodies.hpp"
#include "lessons/planet/moon.hpp"
#include "lessons/planet/sun.hpp"

namespace astro {

/// Stars and poles are listed by right ascension and declination, which are measured along the Earth's equator.
inline glm::dmat3 ecliptic_from_equator(Date date = {}) {
    return j2000_from_date(date) * turn_z(-glm::degrees(axial_tilt(date)));
}

/// A body's own y axis passes through its north pole, and its z axis through longitude 0, as on make_sphere's ball.
inline glm::dmat3 ecliptic_from_body(Body body, Date date) {
    if (body == Moon) return ecliptic_from_moon(date);
    if (body == Earth) return ecliptic_from_equator(date) * turn_y(glm::degrees(sidereal_angle(date)));
    const Spin& spin = facts(body).spin;
    const double days = 36525.0 * date.centuries();
    const glm::dmat3 aim_pole = turn_y(spin.pole_right_ascension + 90.0) * turn_z(90.0 - spin.pole_declination);
    return ecliptic_from_equator() * aim_pole * turn_y(spin.degrees_at_j2000 + spin.degrees_per_day * days);
}

}  // namespace astro
