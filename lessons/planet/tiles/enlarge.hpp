// Makes a child's ground from a quarter of its parent's. Step 14f builds this.
#pragma once

#include "lessons/planet/tiles/ground.hpp"

/// Where a child's sample lies among its parent's, counted in halves of a sample.
inline glm::ivec2 halves_in_parent(const TileKey& child, int x, int y) {
    return glm::ivec2(x, y) + Ground::border + TileKey::cells * glm::ivec2(child.x % 2, child.y % 2);
}

/// A row of samples, which `at` reads, on one of them or half way between two.
template <class Read>
auto on_curve(int halves, const Read& at) {
    const int i = halves / 2;
    return halves % 2 == 0 ? at(i) : 0.5625f * (at(i) + at(i + 1)) - 0.0625f * (at(i - 1) + at(i + 2));
}

template <class Read>
auto on_surface(glm::ivec2 halves, const Read& at) {
    return on_curve(halves.y, [&](int y) { return on_curve(halves.x, [&](int x) { return at(x, y); }); });
}

inline Ground enlarged(const Ground& parent, const TileKey& child) {
    const auto height_at = [&](int x, int y) { return parent.heights.at(x, y); };
    const auto colour_at = [&](int x, int y) { return glm::vec4(parent.colours.at(x, y)); };
    Ground ground{child};
    for (int y = 0; y < Ground::samples; ++y) {
        for (int x = 0; x < Ground::samples; ++x) {
            ground.heights.at(x, y) = on_surface(halves_in_parent(child, x, y), height_at);
            ground.colours.at(x, y) = bytes(on_surface(halves_in_parent(child, x, y), colour_at));
        }
    }
    return ground;
}
