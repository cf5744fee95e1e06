// A grid of heights, and the grey PNG that stores one. No OpenGL and no geodata library here.
#pragma once

#include "formats/heights/height_grid.hpp"

using formats::fill_voids;
using formats::HeightGrid;
using formats::no_height;
using formats::read_height_png;
