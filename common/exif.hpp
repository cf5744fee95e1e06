// Cameras store a photograph as the sensor saw it, and note in an EXIF tag which way up it belongs.
#pragma once

#include <string_view>

/// The tag's value in a JPEG or PNG file, from 1 (upright, or no tag) to 8.
int exif_orientation(std::string_view file);
