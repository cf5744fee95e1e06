#include "lessons/planet/place_text.hpp"

#include <cmath>
#include <iomanip>
#include <sstream>

std::string place_text(glm::dvec2 lon_lat, int decimals) {
    const double lon = std::remainder(lon_lat.x, 360.0), lat = lon_lat.y;
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << std::abs(lat) << (lat < 0.0 ? "°S " : "°N ") << std::abs(lon)
         << (lon < 0.0 ? "°W" : "°E");
    return text.str();
}
