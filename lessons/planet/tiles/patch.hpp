// The triangles of one quarter of a tile: few where the ground is flat, and many on a ridge. Step 14d builds this.
#pragma once

#include "lessons/planet/mesher.hpp"
#include "lessons/planet/tiles/ground.hpp"

struct Patch {
    static constexpr int side = 32;  ///< squares across the finest mesh
    struct Vertex {
        glm::vec3 from_centre;  ///< of the box
        glm::vec2 uv;           ///< in the whole tile
    };
    TileBox box;
    std::vector<Vertex> vertices;
    std::vector<std::uint32_t> indices;
};

/// Three nodes for each triangle.
inline std::vector<glm::ivec2> choose_triangles(const HeightGrid& heights, const TileKey& key) {
    const double tolerance_metres = key.cell_metres();
    const float largest_radius = key.level <= 1 ? 1.5f : key.level <= 7 ? 3.0f : 12.0f;
    return Mesher(heights).triangles([&](glm::ivec2, float radius, const Mesher::Bounds& bounds) {
        const bool good = bounds.error_metres <= tolerance_metres && radius <= largest_radius;
        return good ? Mesher::Choice::keep : Mesher::Choice::split;
    });
}

inline Patch make_patch(const Ground& ground, int quarter) {
    const glm::ivec2 corner = Patch::side * glm::ivec2(quarter % 2, quarter / 2);
    const auto uv_at = [&](glm::ivec2 node) { return glm::dvec2(corner + node) / (2.0 * Patch::side); };
    HeightGrid heights(glm::ivec2(Patch::side + 1));
    for (int y = 0; y <= Patch::side; ++y) {
        for (int x = 0; x <= Patch::side; ++x) {
            heights.at(x, y) = static_cast<float>(ground.surface_metres(uv_at({x, y})));
        }
    }
    const glm::dvec2 range = heights.range_metres();
    const double margin = 2.0 * ground.key.cell_metres();
    Patch patch{TileBox(ground.key.child(quarter), range.x - margin, range.y + margin)};

    std::vector<int> index_of(heights.metres.size(), -1);
    for (const glm::ivec2 node : choose_triangles(heights, ground.key)) {
        int& index = index_of[node.y * heights.size.x + node.x];
        if (index < 0) {
            index = static_cast<int>(patch.vertices.size());
            const Geodetic place = ground.key.place_at(uv_at(node), heights.at(node.x, node.y));
            patch.vertices.push_back({world_from_geodetic(place) - patch.box.centre, uv_at(node)});
        }
        patch.indices.push_back(index);
    }
    return patch;
}
