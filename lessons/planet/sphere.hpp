// A sphere made of rings of latitude and lines of longitude. Step 06a builds this.
#pragma once

#include "common/mesh.hpp"
#include "common/texture.hpp"

/// Radius 1, with the north pole at +y, longitude 0 at +z and 90° east at +x, as direction_from_degrees has them.
/// Its SurfaceVertex uv fits a map with 180° west at the left and north at the top.
Mesh make_sphere(int columns = 128);

/// A map of the world wraps round from east to west, but not from north to south.
constexpr Sampling map_sampling{GL_LINEAR_MIPMAP_LINEAR, GL_REPEAT, GL_CLAMP_TO_EDGE};
