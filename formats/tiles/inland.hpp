// Which places are well away from the sea and from lakes. The build draws this map beside the pyramid.
#pragma once

#include <glm/vec2.hpp>

#include "formats/tiles/downloads.hpp"

namespace formats {

/// What a web page must download before `is_inland`.
Files inland_files();

/// True from about 15 km from water. Many threads may ask at once.
bool is_inland(glm::dvec2 lon_lat_degrees);

}  // namespace formats
