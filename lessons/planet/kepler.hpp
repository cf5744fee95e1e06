// Kepler's ellipse, and where on it a planet has got to. Step 07b builds this.
#pragma once

#include <cmath>
#include <glm/glm.hpp>

namespace astro {

/// The Sun is at the origin and the perihelion along +x. Half the ellipse's length is 1. `anomaly` is E, in radians.
inline glm::dvec2 on_ellipse(double anomaly, double eccentricity) {
    return {std::cos(anomaly) - eccentricity, std::sqrt(1.0 - eccentricity * eccentricity) * std::sin(anomaly)};
}

/// Solves Kepler's equation, mean anomaly = E - eccentricity * sin(E), for E. Both angles are in radians.
inline double eccentric_anomaly(double mean_anomaly, double eccentricity) {
    double anomaly = mean_anomaly;
    for (int i = 0; i < 8; ++i) {  // each round doubles the number of correct digits
        const double miss = anomaly - eccentricity * std::sin(anomaly) - mean_anomaly;
        anomaly -= miss / (1.0 - eccentricity * std::cos(anomaly));
    }
    return anomaly;
}

}  // namespace astro
