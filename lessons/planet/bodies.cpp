#include "lessons/planet/bodies.hpp"

#include <glm/ext/matrix_transform.hpp>

namespace astro {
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

glm::dmat3 turn(double degrees, glm::dvec3 axis) {
    return {glm::rotate(glm::dmat4(1.0), glm::radians(degrees), axis)};
}

}  // namespace

const Facts& facts(Body body) {
    // Sizes and spins are those of the IAU Working Group on Cartographic Coordinates and Rotational Elements (2009).
    // clang-format off
    static const std::array<Facts, all_bodies.size()> table{{
        // name   radius   flat    orbit      pole               turned   per day
        {"Sun",     696000, 0.0,    0.0,       {286.130,  63.870,  84.176,   14.1844000}},
        {"Mercury", 2439.7, 0.0,    0.387,     {281.010,  61.414, 329.547,    6.1385025}},
        {"Venus",   6051.8, 0.0,    0.723,     {272.760,  67.160, 160.200,   -1.4813688}},
        {"Earth",   6378.1, 0.0034, 1.0,       {}},
        {"Mars",    3396.2, 0.0059, 1.524,     {317.681,  52.887, 176.630,  350.89198226}},
        {"Jupiter",  71492, 0.0649, 5.203,     {268.057,  64.495, 284.950,  870.5360000}},
        {"Saturn",   60268, 0.0980, 9.537,     { 40.589,  83.537,  38.900,  810.7939024}},
        {"Uranus",   25559, 0.0229, 19.19,     {257.311, -15.175, 203.810, -501.1600928}},
        {"Neptune",  24764, 0.0171, 30.07,     {299.334,  42.950, 253.198,  536.3128492}},
        {"Moon",    1737.4, 0.0,    0.00257,   {}},
    }};
    // clang-format on
    return table.at(body);
}

Elements elements_of(Body planet, Date date) {
    const auto& [start, drift] = planets.at(planet - Mercury);
    const double t = date.centuries();
    return {
        .semi_major_axis_au = start.semi_major_axis_au + drift.semi_major_axis_au * t,
        .eccentricity = start.eccentricity + drift.eccentricity * t,
        .inclination = start.inclination + drift.inclination * t,
        .mean_longitude = start.mean_longitude + drift.mean_longitude * t,
        .perihelion_longitude = start.perihelion_longitude + drift.perihelion_longitude * t,
        .node_longitude = start.node_longitude + drift.node_longitude * t,
    };
}

glm::dmat3 turn_x(double degrees) {
    return turn(degrees, {1, 0, 0});
}

glm::dmat3 turn_y(double degrees) {
    return turn(degrees, {0, 1, 0});
}

glm::dmat3 turn_z(double degrees) {
    return turn(degrees, {0, 0, 1});
}

glm::dmat3 j2000_from_date(Date date) {
    return turn_y(-1.396971 * date.centuries());
}

}  // namespace astro
