// The courtyard's plants, and the kerb of its pool. Step 15d builds this.
#pragma once

#include "lessons/render/courtyard_plan.hpp"
#include "lessons/render/hash.hpp"
#include "lessons/render/lathe.hpp"

namespace court {

const Finish bay_leaf{{0.11f, 0.2f, 0.025f}, 0.6f, rough}, cypress{{0.04f, 0.085f, 0.02f}, 0.9f, rough};
const Finish blossom{{0.62f, 0.03f, 0.2f}, 0.9f, rough};

/// Every direction is as likely as any other.
inline glm::vec3 random_direction(int index, int seed) {
    const float y = 2.0f * random_from(index, seed) - 1.0f;
    return std::sqrt(1.0f - y * y) * round_y(random_from(index, seed + 1)) + glm::vec3(0, y, 0);
}

/// Diamonds, scattered round a ball of radius 1. The more there are, the smaller each is.
inline Mesh make_leaves(int count) {
    const float size = 2.6f / std::sqrt(static_cast<float>(count));
    std::vector<SurfaceVertex> vertices;
    std::vector<std::uint32_t> indices;
    for (int leaf = 0; leaf < count; ++leaf) {
        const glm::vec3 out = random_direction(leaf, 0), middle = out * (0.75f + 0.3f * random_from(leaf, 2));
        const glm::vec3 normal = glm::normalize(out + 0.8f * random_direction(leaf, 3));
        const glm::vec3 along = size * glm::normalize(glm::cross(normal, random_direction(leaf, 5)));
        const glm::vec3 across = 0.6f * glm::cross(along, normal);
        for (const glm::vec3 corner : {-across, along, -along, across})
            vertices.push_back({middle + corner, normal, {}});
        for (const std::uint32_t index : grid_indices(1, 1, 4 * leaf)) indices.push_back(index);
    }
    return {vertices, {3, 3, 2}, indices};
}

class Garden {
public:
    Garden() {
        const glm::mat4 world(1.0f);
        for (const float way : {-1.0f, 1.0f}) {
            const glm::vec2 inner = way * pool, outer = way * (pool + 0.3f);
            boxes.add_box(world, {inner.x, 0, -outer.y}, {outer.x, 0.12f, outer.y}, limestone);
            boxes.add_box(world, {-inner.x, 0, inner.y}, {inner.x, 0.12f, outer.y}, limestone);
            for (const float z : {-6.0f, 0.0f, 6.0f}) add_potted_tree(placed({way * 5.6f, 0, z}, glm::vec3(1), 20 * z));
        }
        for (const glm::vec3 top : {glm::vec3(-5.5f, 12, -16), {6, 13, -16.5f}, {8.5f, 11, -16}, {13, 12, -7}}) {
            add_cypress(placed({top.x, 0, top.z}, glm::vec3(top.y / 12)));
        }
        add_climber(north.world_from_side * placed({-4.5f, 0, 0.3f}));
        add_climber(east.world_from_side * placed({-4.5f, 0, 0.3f}));
    }

    void add_to(std::vector<Mesh>& meshes) const {
        const Curve pot{{0, 0.62f}, {0.36f, 0.64f}, {0.45f, 0.72f}, {0.42f, 0.6f}, {0.43f, 0.4f}, {0.26f, 0}};
        meshes.push_back(boxes.made_of(make_cube()));
        meshes.push_back(pots.made_of(make_lathed(by_quality(16, 32), 10, pot)));
        meshes.push_back(leaves.made_of(make_leaves(by_quality(300, 1500))));
        meshes.push_back(hearts.made_of(make_ball(8)));
    }

private:
    void add_bush(const glm::mat4& place, const Finish& finish) {
        leaves.add(place, finish);
        hearts.add(place * placed({}, glm::vec3(0.75f)), {0.3f * finish.colour, 1.0f, rough});
    }

    void add_potted_tree(const glm::mat4& foot) {
        pots.add(foot, terracotta);
        boxes.add_box(foot, {-0.03f, 0.6f, -0.03f}, {0.03f, 1.6f, 0.03f}, timber);
        add_bush(foot * placed({0, 1.9f, 0}, glm::vec3(0.7f)), bay_leaf);
    }

    void add_cypress(const glm::mat4& foot) {
        add_bush(foot * placed({0, 3.9f, 0}, {1.2f, 3.7f, 1.2f}), cypress);
        add_bush(foot * placed({0, 7.6f, 0}, {0.95f, 2.4f, 0.95f}), cypress);
        add_bush(foot * placed({0, 10.0f, 0}, {0.55f, 2.0f, 0.55f}), cypress);
    }

    /// Its stem climbs a column, and it spreads under the eaves.
    void add_climber(const glm::mat4& foot) {
        boxes.add_box(foot, {-0.03f, 0, -0.03f}, {0.03f, 4.0f, 0.03f}, timber);
        add_bush(foot * placed({0, 4.0f, 0.1f}, {0.6f, 0.7f, 0.4f}), bay_leaf);
        add_bush(foot * placed({0.2f, 4.6f, 0.2f}, {0.9f, 0.7f, 0.5f}), blossom);
        add_bush(foot * placed({-1.1f, 4.9f, 0.2f}, {0.9f, 0.4f, 0.45f}), blossom);
        add_bush(foot * placed({1.4f, 5.0f, 0.2f}, {0.8f, 0.3f, 0.45f}), blossom);
    }

    Pieces boxes, pots, leaves, hearts;
};

}  // namespace court
