// The Sun pulls the Moon about too much for one ellipse to do. Its path is a steady circle plus a sum of waves:
// the largest terms of the ELP-2000/82 theory, from Meeus, "Astronomical Algorithms", tables 47.A and 47.B.
#include "lessons/planet/moon.hpp"

#include <cmath>
#include <glm/glm.hpp>
#include <vector>

#include "lessons/planet/bodies.hpp"

namespace astro {
namespace {

struct Wave {
    glm::dvec4 multiples;  // of the four angles of cycles()
    double degrees;
    double km = 0.0;
};

const std::vector<Wave> along_and_outward{
    {{0, 0, 1, 0}, 6.288774, -20905.355}, {{2, 0, -1, 0}, 1.274027, -3699.111}, {{2, 0, 0, 0}, 0.658314, -2955.968},
    {{0, 0, 2, 0}, 0.213618, -569.925},   {{0, 1, 0, 0}, -0.185116, 48.888},    {{0, 0, 0, 2}, -0.114332, -3.149},
    {{2, 0, -2, 0}, 0.058793, 246.158},   {{2, -1, -1, 0}, 0.057066, -152.138}, {{2, 0, 1, 0}, 0.053322, -170.733},
    {{2, -1, 0, 0}, 0.045758, -204.586},  {{0, 1, -1, 0}, -0.040923, -129.620}, {{1, 0, 0, 0}, -0.034720, 108.743},
    {{0, 1, 1, 0}, -0.030383, 104.755},   {{2, 0, 0, -2}, 0.015327, 10.321},    {{0, 0, 1, 2}, -0.012528, 0.0},
    {{0, 0, 1, -2}, 0.010980, 79.661},    {{4, 0, -1, 0}, 0.010675, -34.782},   {{0, 0, 3, 0}, 0.010034, -23.210},
    {{4, 0, -2, 0}, 0.008548, -21.636},   {{2, 1, -1, 0}, -0.007888, 24.208},   {{2, 1, 0, 0}, -0.006766, 30.824},
};
const std::vector<Wave> northward{
    {{0, 0, 0, 1}, 5.128122},  {{0, 0, 1, 1}, 0.280602},   {{0, 0, 1, -1}, 0.277693},  {{2, 0, 0, -1}, 0.173237},
    {{2, 0, -1, 1}, 0.055413}, {{2, 0, -1, -1}, 0.046271}, {{2, 0, 0, 1}, 0.032573},   {{0, 0, 2, 1}, 0.017198},
    {{2, 0, 1, -1}, 0.009266}, {{0, 0, 2, -1}, 0.008822},  {{2, -1, 0, -1}, 0.008216},
};

double mean_longitude(double centuries) {
    return 218.3164477 + 481267.88123421 * centuries;
}

/// Degrees since the last new moon, the Sun's nearest approach, the Moon's, and its rising through the ecliptic.
glm::dvec4 cycles(double centuries) {
    return glm::dvec4(297.8501921, 357.5291092, 134.9633964, 93.2720950) +
           glm::dvec4(445267.1114034, 35999.0502909, 477198.8675055, 483202.0175233) * centuries;
}

}  // namespace

glm::dvec3 moon_position_au(Date date) {
    const double centuries = date.centuries();
    const glm::dvec4 angles = glm::radians(cycles(centuries));
    double longitude = mean_longitude(centuries);
    double latitude = 0.0;
    double distance_km = 385000.56;
    for (const Wave& wave : along_and_outward) {
        longitude += wave.degrees * std::sin(glm::dot(wave.multiples, angles));
        distance_km += wave.km * std::cos(glm::dot(wave.multiples, angles));
    }
    for (const Wave& wave : northward) latitude += wave.degrees * std::sin(glm::dot(wave.multiples, angles));

    const glm::dvec3 raised(0.0, std::sin(glm::radians(latitude)), std::cos(glm::radians(latitude)));
    return j2000_from_date(date) * turn_y(longitude) * raised * (distance_km / km_per_au);
}

glm::dmat3 ecliptic_from_moon(Date date) {
    const double centuries = date.centuries();
    // Cassini's laws: it spins steadily once an orbit, and its equator leans 1.54° the other way from that orbit.
    const double since_node = cycles(centuries).w;
    return j2000_from_date(date) * turn_y(mean_longitude(centuries) - since_node) * turn_z(-1.54242) *
           turn_y(since_node + 180.0);
}

}  // namespace astro
