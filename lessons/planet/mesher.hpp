// Covers a grid of heights with triangles, small only where they need to be. Step 09j builds this.
#pragma once

#include <functional>

#include "lessons/planet/terrain.hpp"

class Mesher {
public:
    /// What is known of the ground under the two triangles that share a long side.
    struct Bounds {
        float error_metres = 0.0f;  ///< how far they stray from it
        float bottom_metres = 1e9f, top_metres = -1e9f;
    };
    enum class Choice { leave_out, keep, split };
    /// Decides for a triangle, from the middle of its long side and half the length of that side, in nodes.
    using Judge = std::function<Choice(glm::ivec2 middle, float radius, const Bounds&)>;

    Mesher() = default;
    /// The grid must be square, with 2^n + 1 nodes a side.
    explicit Mesher(const HeightGrid& heights);

    /// Three nodes for each triangle, anticlockwise from above. Those nearest to `eye_node` come first.
    std::vector<glm::ivec2> triangles(const Judge& judge, glm::vec2 eye_node = {}) const;

private:
    void measure(const HeightGrid& heights, glm::ivec2 middle, glm::ivec2 along);

    int nodes = 0;
    std::vector<Bounds> bounds;  // for each node, of the triangles whose long side has it in the middle
};
