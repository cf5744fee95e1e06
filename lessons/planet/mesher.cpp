#include "lessons/planet/mesher.hpp"

#include <algorithm>
#include <array>

/// `along` leads from the middle of a long side to one end of it.
void Mesher::measure(const HeightGrid& heights, glm::ivec2 middle, glm::ivec2 along) {
    const auto height = [&](glm::ivec2 step) { return heights.at_clamped(middle.x + step.x, middle.y + step.y); };
    const glm::ivec2 across(along.y, -along.x);
    const auto [bottom, top] =
        std::minmax({height({}), height(along), height(-along), height(across), height(-across)});
    Bounds found{std::abs(height({}) - (height(along) + height(-along)) / 2.0f), bottom, top};
    for (const glm::ivec2 twice : {along + across, along - across, across - along, -along - across}) {
        const glm::ivec2 child = middle + twice / 2;
        if (std::min(child.x, child.y) < 0 || std::max(child.x, child.y) >= nodes) continue;
        const Bounds& inner = bounds[child.y * nodes + child.x];
        found = {std::max(found.error_metres, inner.error_metres), std::min(found.bottom_metres, inner.bottom_metres),
                 std::max(found.top_metres, inner.top_metres)};
    }
    bounds[middle.y * nodes + middle.x] = found;
}

Mesher::Mesher(const HeightGrid& heights) : nodes(heights.size.x), bounds(heights.metres.size()) {
    for (int step = 1; step < nodes - 1; step *= 2) {
        for (int line = 0; line < nodes; line += 2 * step) {  // the sides of each square
            for (int middle = step; middle < nodes; middle += 2 * step) {
                measure(heights, {middle, line}, {step, 0});
                measure(heights, {line, middle}, {0, step});
            }
        }
        for (int y = step; y < nodes; y += 2 * step) {  // and its diagonal, which leans each way by turns
            for (int x = step; x < nodes; x += 2 * step) {
                measure(heights, {x, y}, {step, (x + y) / (2 * step) % 2 == 1 ? step : -step});
            }
        }
    }
}

std::vector<glm::ivec2> Mesher::triangles(const Judge& judge, glm::vec2 eye_node) const {
    using Triangle = std::array<glm::ivec2, 3>;  // the right angle, then the ends of the long side
    std::vector<Triangle> waiting;
    const auto wait = [&](const Triangle& a, const Triangle& b, glm::vec2 a_only, glm::vec2 b_only) {
        const bool a_is_nearer = glm::distance(eye_node, a_only) < glm::distance(eye_node, b_only);
        waiting.insert(waiting.end(), {a_is_nearer ? b : a, a_is_nearer ? a : b});
    };
    const glm::ivec2 north_west(0), south_east(nodes - 1), south_west(0, nodes - 1), north_east(nodes - 1, 0);
    wait({south_west, south_east, north_west}, {north_east, north_west, south_east}, south_west, north_east);

    std::vector<glm::ivec2> corners;
    while (!waiting.empty()) {
        const auto [apex, left, right] = waiting.back();
        waiting.pop_back();
        const glm::ivec2 middle = (left + right) / 2;
        const float radius = glm::length(glm::vec2(left - middle));
        const bool smallest = 2 * middle != left + right;
        const Choice choice = smallest ? Choice::keep : judge(middle, radius, bounds[middle.y * nodes + middle.x]);
        if (choice == Choice::keep) corners.insert(corners.end(), {apex, left, right});
        if (choice == Choice::split) wait({middle, apex, left}, {middle, right, apex}, left, right);
    }
    return corners;
}
