// A bounding-volume hierarchy: boxes within boxes, down to single triangles. tree.glsl walks it.
#pragma once

#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "lessons/render/bounds.hpp"

/// Some triangles: their box, and how many they are.
struct Bunch {
    Bounds box;
    int count = 0;

    void add(const Bounds& other, int more) {
        box = {glm::min(box.low, other.low), glm::max(box.high, other.high)};
        count += more;
    }

    /// The chance that a ray meets a box goes with its area.
    double cost() const {
        const glm::dvec3 side = glm::dvec3(box.high) - glm::dvec3(box.low);
        return count * (side.x * side.y + side.y * side.z + side.z * side.x);
    }
};

class Tree {
public:
    /// There are three corners for each triangle, and at least one triangle.
    explicit Tree(const std::vector<glm::vec4>& corners) {
        std::vector<Leaf> leaves(corners.size() / 3);
        for (std::size_t i = 0; i < corners.size(); ++i) {
            leaves[i / 3].box.add(corners[i]);
            leaves[i / 3].triangle = static_cast<int>(i / 3);
        }
        nodes.reserve(4 * leaves.size());
        root = grow(leaves, 0).link;
    }

    std::vector<glm::vec4> nodes;  ///< for each of a node's two children: its low corner and link, and its high corner
    int root;                      ///< a link: the number of a node, or -1 minus that of a triangle

private:
    struct Leaf {
        Bounds box;
        int triangle = 0;
    };
    struct Child {
        Bounds box;
        int link = 0;
    };
    static constexpr int bins = 8;
    static constexpr int careful_levels = 25;  // 22 halvings more bring any list to 1, within the shader's stack of 48

    /// Puts the leaves on the two sides of the cheapest cut, and says how many are on the first. 0 means no cut.
    static std::size_t cut(std::span<Leaf> leaves) {
        Bounds centres;
        for (const Leaf& leaf : leaves) centres.add(leaf.box.centre());
        const glm::vec3 width = glm::max(centres.high - centres.low, 1e-30f);
        const auto bin_of = [&](const Leaf& leaf, int axis) {
            const float share = (leaf.box.centre()[axis] - centres.low[axis]) / width[axis];
            return std::min(static_cast<int>(bins * share), bins - 1);
        };
        double least_cost = std::numeric_limits<double>::max();
        int best_axis = 0, best_bin = 0;
        for (int axis = 0; axis < 3; ++axis) {
            if (2.0f * width[axis] < std::max({width.x, width.y, width.z})) continue;
            std::array<Bunch, bins> in_bin;
            for (const Leaf& leaf : leaves) in_bin[bin_of(leaf, axis)].add(leaf.box, 1);
            std::array<Bunch, bins> from_bin = in_bin;
            for (int bin = bins - 1; bin > 0; --bin) from_bin[bin - 1].add(from_bin[bin].box, from_bin[bin].count);
            Bunch before;
            for (int bin = 1; bin < bins; ++bin) {
                before.add(in_bin[bin - 1].box, in_bin[bin - 1].count);
                if (in_bin[bin].count == 0 || before.cost() + from_bin[bin].cost() >= least_cost) continue;
                least_cost = before.cost() + from_bin[bin].cost();
                best_axis = axis;
                best_bin = bin;
            }
        }
        const auto is_first = [&](const Leaf& leaf) { return bin_of(leaf, best_axis) < best_bin; };
        return std::partition(leaves.begin(), leaves.end(), is_first) - leaves.begin();
    }

    Child grow(std::span<Leaf> leaves, int level) {  // NOLINT(misc-no-recursion)
        if (leaves.size() == 1) return {leaves[0].box, -1 - leaves[0].triangle};
        std::size_t first = leaves.size() > 2 && level < careful_levels ? cut(leaves) : 0;
        if (first == 0) first = leaves.size() / 2;
        const Child a = grow(leaves.first(first), level + 1), b = grow(leaves.subspan(first), level + 1);
        nodes.insert(nodes.end(), {{a.box.low, a.link}, {a.box.high, 0}, {b.box.low, b.link}, {b.box.high, 0}});
        const Bounds both{glm::min(a.box.low, b.box.low), glm::max(a.box.high, b.box.high)};
        return {both, static_cast<int>(nodes.size() / 4) - 1};
    }
};
