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

/// All of a child's samples, row by row. `at` reads the parent's, whose rows are each stretched only once.
template <class Read>
auto stretched(const TileKey& child, const Read& at) {
    constexpr int side = Ground::samples, parent_rows = side / 2 + 4;
    const glm::ivec2 first = halves_in_parent(child, 0, 0);
    const int top = first.y / 2 - 1;
    std::vector<decltype(at(0, 0))> rows(parent_rows * side), all(side * side);
    for (int y = 0; y < parent_rows; ++y) {
        const auto along = [&](int column) { return at(column, top + y); };
        for (int x = 0; x < side; ++x) rows[y * side + x] = on_curve(first.x + x, along);
    }
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) {
            all[y * side + x] = on_curve(first.y + y, [&](int row) { return rows[(row - top) * side + x]; });
        }
    }
    return all;
}

inline Ground enlarged(const Ground& parent, const TileKey& child) {
    Ground ground{child};
    ground.heights.metres = stretched(child, [&](int x, int y) { return parent.heights.at(x, y); });
    const auto colours = stretched(child, [&](int x, int y) { return glm::vec4(parent.colours.at(x, y)); });
    std::ranges::transform(colours, ground.colours.pixels.begin(), bytes);
    return ground;
}
