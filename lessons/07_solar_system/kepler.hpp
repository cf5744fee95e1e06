// A planet's path round the Sun. No OpenGL here.
#pragma once

#include <glm/mat3x3.hpp>

/// The six numbers that fix an orbit and a place on it. Angles are in degrees.
struct Elements {
    double semi_major_axis_au;    // half the ellipse's length
    double eccentricity;          // 0 for a circle, towards 1 for a long thin ellipse
    double inclination;           // its tilt against the ecliptic
    double mean_longitude;        // where the planet would be if it moved at a steady rate
    double perihelion_longitude;  // where it comes nearest to the Sun
    double node_longitude;        // where it rises through the ecliptic
};

/// Solves Kepler's equation, mean anomaly = E - eccentricity * sin(E), for E. Both angles are in radians.
double eccentric_anomaly(double mean_anomaly, double eccentricity);

class Ellipse {
public:
    explicit Ellipse(const Elements& elements);

    /// From the Sun, along the axes of the ecliptic: the planet itself, or a point that many laps behind it.
    glm::dvec3 position_au(double laps_behind = 0.0) const;

private:
    Elements elements;
    double anomaly;
    glm::dmat3 ecliptic_from_orbit;
};

/// Turns about the x or the z axis, anticlockwise as seen from the axis's tip.
glm::dmat3 turn_x(double degrees);
glm::dmat3 turn_z(double degrees);
