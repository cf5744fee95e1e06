// The shape that steps 05c and 05d and the finished lesson draw.
#pragma once

#include "common/mesh.hpp"

/// A cube from -1 to 1, with edges rounded to this radius. Each face has uv from 0 to 1, and `proportions` crops
/// them to suit a cube that will be stretched to that shape, so that the picture is never squashed.
Mesh make_box(float edge_radius, glm::vec3 proportions = glm::vec3(1.0f));
