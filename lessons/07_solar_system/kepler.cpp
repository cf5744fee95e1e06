#include "lessons/07_solar_system/kepler.hpp"

#include <cmath>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/constants.hpp>

double eccentric_anomaly(double mean_anomaly, double eccentricity) {
    double anomaly = mean_anomaly;
    for (int i = 0; i < 8; ++i) {  // each round doubles the number of correct digits
        const double miss = anomaly - eccentricity * std::sin(anomaly) - mean_anomaly;
        anomaly -= miss / (1.0 - eccentricity * std::cos(anomaly));
    }
    return anomaly;
}

Ellipse::Ellipse(const Elements& elements)
    : elements(elements),
      anomaly(eccentric_anomaly(glm::radians(elements.mean_longitude - elements.perihelion_longitude),
                                elements.eccentricity)),
      ecliptic_from_orbit(turn_z(elements.node_longitude) * turn_x(elements.inclination) *
                          turn_z(elements.perihelion_longitude - elements.node_longitude)) {}

glm::dvec3 Ellipse::position_au(double laps_behind) const {
    const double angle = anomaly - glm::two_pi<double>() * laps_behind;
    const double e = elements.eccentricity;
    const glm::dvec3 in_orbit(std::cos(angle) - e, std::sqrt(1.0 - e * e) * std::sin(angle), 0.0);
    return ecliptic_from_orbit * in_orbit * elements.semi_major_axis_au;
}

glm::dmat3 turn_x(double degrees) {
    return {glm::rotate(glm::dmat4(1.0), glm::radians(degrees), glm::dvec3(1, 0, 0))};
}

glm::dmat3 turn_z(double degrees) {
    return {glm::rotate(glm::dmat4(1.0), glm::radians(degrees), glm::dvec3(0, 0, 1))};
}
