// The world's coastlines and land borders, from Natural Earth. No OpenGL here.
#pragma once

#include <glm/vec2.hpp>
#include <vector>

#include "common/files.hpp"

/// Longitudes and latitudes in degrees, to be joined in order.
using Outline = std::vector<glm::vec2>;

/// Reads a JSON list of lines, each a flat list of longitude, latitude, longitude, latitude and so on.
std::vector<Outline> read_outlines(const Path& path);

/// The shipped lines, which need `maps` among the lesson's assets. None crosses the date line or runs along it.
/// For closed rings that can be filled, give assets/maps/coasts.json to read_outlines instead.
std::vector<Outline> read_coasts();
std::vector<Outline> read_borders();
