// Walls that hang from the edges of a patch. Step 14h builds this.
#pragma once

#include "lessons/planet/tiles/patch.hpp"

/// Whether the line between two points of a tile runs along the edge of a quarter.
inline bool on_edge(glm::vec2 a, glm::vec2 b) {
    return (a.x == b.x && glm::fract(2.0f * a.x) == 0.0f) || (a.y == b.y && glm::fract(2.0f * a.y) == 0.0f);
}

inline void add_skirts(Patch& patch, const TileKey& key) {
    const double depth_metres = 12.0 * key.cell_metres();
    const auto lowered = [&](std::uint32_t index) {
        const Patch::Vertex top = patch.vertices[index];
        const glm::vec3 drop = depth_metres * world_from_local(key.place_at(top.uv))[1];
        patch.vertices.push_back({top.from_centre - drop, top.uv});
        return static_cast<std::uint32_t>(patch.vertices.size() - 1);
    };
    const std::size_t corners = patch.indices.size();
    for (std::size_t i = 0; i < corners; ++i) {
        const std::uint32_t a = patch.indices[i], b = patch.indices[i % 3 == 2 ? i - 2 : i + 1];
        if (!on_edge(patch.vertices[a].uv, patch.vertices[b].uv)) continue;
        const std::uint32_t under_a = lowered(a), under_b = lowered(b);
        patch.indices.insert(patch.indices.end(), {a, under_a, under_b, a, under_b, b});
    }
}
