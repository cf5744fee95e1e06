// WebGL has no glPolygonMode, so a wireframe is drawn as lines.
#pragma once

#include <algorithm>
#include <cstdint>
#include <set>
#include <vector>

/// Two indices for each edge of the triangles; an edge that two of them share comes once.
inline std::vector<std::uint32_t> edges_of(const std::vector<std::uint32_t>& triangles) {
    std::set<std::pair<std::uint32_t, std::uint32_t>> seen;
    std::vector<std::uint32_t> lines;
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        const auto edge = std::minmax(triangles[i], triangles[i % 3 == 2 ? i - 2 : i + 1]);
        if (seen.insert(edge).second) lines.insert(lines.end(), {edge.first, edge.second});
    }
    return lines;
}
