// Great circles, and the timetable by which arcs take their turns. No OpenGL here.
#pragma once

#include <glm/glm.hpp>
#include <vector>

constexpr double earth_radius_km = 6371.0088;  // the mean

/// The shortest way between two places on a sphere of radius 1.
struct GreatCircle {
    glm::dvec3 start;
    glm::dvec3 heading;  ///< the unit vector along the ground at the start
    double radians = 0.0;
};

GreatCircle great_circle(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat);

/// One instance for arc.vert.
struct Arc {
    glm::vec3 start, heading;
    float radians = 0.0f;
    float height = 0.0f;          ///< of its top, in Earth radii
    glm::vec2 drawn{0.0f, 1.0f};  ///< its tail and its head: 0 is the start of the route, and 1 its end
    glm::vec4 colour{1.0f};       ///< linear light, and opacity

    static inline const std::vector<int> layout{3, 3, 2, 2, 4};
};

Arc make_arc(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat, glm::vec4 colour);

/// The triangle strip that arc.vert bends along each arc. A vertex holds how far along it is, how far along the other
/// end of its segment is, which side it is on, and -1 or 1 if it belongs to an end's cap.
std::vector<glm::vec4> ribbon(int segments);

/// A route that is on show. It draws itself, lands, and is drawn in after itself.
struct Turn {
    static constexpr double seconds = 7.0;

    std::size_t route = 0;
    float age = 0.0f;  ///< from 0 to 1

    glm::vec2 drawn() const { return {glm::smoothstep(0.65f, 1.0f, age), glm::smoothstep(0.0f, 0.35f, age)}; }
    /// From 0 to 1 while the pulse of its landing spreads.
    float landing() const { return (age - 0.32f) / 0.28f; }
};

/// Which of so many routes are on show at this time. Each has its turn before any has a second.
std::vector<Turn> turns_at(double seconds, std::size_t routes, std::size_t at_once);
