// Sets rectangles out in centred rows, as large as a wall allows.
#pragma once

#include <algorithm>
#include <cmath>
#include <glm/glm.hpp>
#include <vector>

struct Layout {
    std::vector<glm::vec2> centres;  ///< from the middle of the top edge
    glm::vec2 size{0.0f};

    float scale_to_fit(glm::vec2 wall) const { return std::min(wall.x / size.x, wall.y / size.y); }
};

inline Layout in_rows(const std::vector<glm::vec2>& sizes, float longest_row) {
    Layout layout;
    for (std::size_t first = 0, end = 0; first < sizes.size(); first = end) {
        glm::vec2 row(0.0f);
        for (; end < sizes.size() && (end == first || row.x + sizes[end].x <= longest_row); ++end) {
            row = {row.x + sizes[end].x, std::max(row.y, sizes[end].y)};
        }
        float left = -0.5f * row.x;
        for (std::size_t i = first; i < end; ++i) {
            layout.centres.emplace_back(left + 0.5f * sizes[i].x, -layout.size.y - 0.5f * row.y);
            left += sizes[i].x;
        }
        layout.size = {std::max(layout.size.x, row.x), layout.size.y + row.y};
    }
    return layout;
}

inline Layout best_layout(const std::vector<glm::vec2>& sizes, glm::vec2 wall) {
    Layout best = in_rows(sizes, 1.0f);
    for (int trial = 1; trial < 200; ++trial) {
        const Layout layout = in_rows(sizes, std::pow(1.03f, static_cast<float>(trial)));
        if (layout.scale_to_fit(wall) > best.scale_to_fit(wall)) best = layout;
    }
    return best;
}
