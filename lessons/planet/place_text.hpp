// A longitude and latitude as people write them. Not required reading.
#pragma once

#include <glm/vec2.hpp>
#include <string>

/// Such as "37.59°N 105.49°W", with so many decimal places. Any longitude is brought within half a turn of Greenwich.
std::string place_text(glm::dvec2 lon_lat, int decimals);
