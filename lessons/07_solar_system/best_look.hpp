// Chooses the side from which the camera first sees its subject. Not required reading.
#pragma once

#include "lessons/07_solar_system/framing.hpp"

/// Planets look best beside the Sun or beyond it, where they turn a lit face to us, and rings look best open.
inline glm::dvec2 best_overview(Date date) {
    glm::dvec2 best(0.0);
    double best_score = -1e9;
    for (int round = -170; round <= 180; round += 10) {
        const glm::dvec2 look(round, 24.0);
        const glm::dvec3 to_eye = direction_from_degrees(look);
        double score = 0.5 * std::abs(glm::dot(to_eye, ecliptic_from_body(Saturn, date)[1]));
        for (const Body body : {Mercury, Venus, Earth, Mars, Jupiter, Saturn}) {
            const double angle = glm::radians(look_along(position_au(body, date)).x - look.x);
            score += looks(body).radius_au * (std::abs(std::sin(angle)) - 0.5 * std::cos(angle));
        }
        if (score > best_score) best = look, best_score = score;
    }
    return best;
}

/// A side from which the subject is well lit, with enough shadow to look round.
inline glm::dvec2 best_look(int focus, Date date) {
    if (focus == overview || focus == Sun) return best_overview(date);
    if (focus == Moon) return {0.0, 0.0};
    const glm::dvec3 to_sun = -position_au(static_cast<Body>(focus), date);
    if (focus == Saturn) {  // over the face of the rings that the Sun is on
        const glm::dmat3 ecliptic_from_saturn = ecliptic_from_body(Saturn, date);
        const glm::dvec2 sun = look_along(glm::transpose(ecliptic_from_saturn) * to_sun);
        const double up = std::abs(sun.y) < 17.0 ? 23.0 : 12.0;  // at the Sun's own height they hide their shadow
        const auto side = [&](double round) {
            const glm::dvec3 in_model = direction_from_degrees({sun.x + round, std::copysign(up, sun.y)});
            return look_along(ecliptic_from_saturn * in_model);
        };
        return std::abs(side(48.0).y) < std::abs(side(-48.0).y) ? side(48.0) : side(-48.0);  // the more level
    }
    double round = -58.0;
    if (focus == Earth) {  // whichever side has the Moon further from the line of sight
        const double moon = look_along(position_au(Moon, date)).x - look_along(to_sun).x;
        round = std::copysign(round, -std::sin(glm::radians(2.0 * moon)));
    }
    return {std::remainder(look_along(to_sun).x + round, 360.0), 14.0};
}
