// The triangles of one quarter of a tile: few where the ground is flat, and many on a ridge. No OpenGL here.
#pragma once

#include <cstdint>

#include "lessons/14_tiled_globe/ground.hpp"

struct PatchVertex {
    glm::vec3 offset_metres;  ///< from the centre of the patch's bounds, along the Earth's axes
    glm::vec2 uv;             ///< in the whole tile
};

struct Patch {
    Bounds bounds;
    std::vector<PatchVertex> vertices;
    std::vector<std::uint32_t> indices;
};

Patch make_patch(const Ground& ground, const TileId& tile, int quarter, bool skirts);
