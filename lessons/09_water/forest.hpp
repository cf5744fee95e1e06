// Firs, as many as can be told apart.
#pragma once

#include "lessons/09_water/land.hpp"
#include "lessons/render/hash.hpp"

constexpr float plot_metres = 90.0f;

/// Each plot has its own fixed list of trees, and this adds the first `count`: where each stands, and its height.
inline void plant_plot(const Island& island, glm::ivec2 plot, float count, std::vector<glm::vec4>& trees) {
    for (int i = 0; static_cast<float>(i) < count; ++i) {
        const auto random = [&](int which) { return random_from(plot.x * 1024 + 3 * i + which, plot.y); };
        const glm::vec2 xz = (glm::vec2(plot) + glm::vec2(random(0), random(1))) * plot_metres;
        const float grown = std::min(1.0f, (count - static_cast<float>(i)) / (0.5f + 0.1f * count));
        trees.emplace_back(xz.x, island.height_at(xz), xz.y, grown * glm::mix(11.0f, 24.0f, random(2)));
    }
}

/// The fewer pixels a plot covers, the fewer of its trees are planted.
inline std::vector<glm::vec4> plant_trees(const Island& island, const Scene& scene) {
    constexpr float most_in_plot = 56.0f, pixels_for_each = 110.0f;
    const float pixel_radians = std::max(scene.pixel_radians, 0.0008f);
    const int reach = static_cast<int>(1.0f / (pixel_radians * std::sqrt(pixels_for_each)));  // the last with one tree
    const glm::ivec2 here(glm::floor(glm::vec2(scene.eye.x, scene.eye.z) / plot_metres));
    const Frustum frustum(scene.clip_from_world);
    std::vector<glm::vec4> trees;
    for (int z = here.y - reach; z <= here.y + reach; ++z) {
        for (int x = here.x - reach; x <= here.x + reach; ++x) {
            const glm::vec2 xz = (glm::vec2(x, z) + 0.5f) * plot_metres;
            const glm::vec3 middle(xz.x, island.height_at(xz), xz.y);
            const bool habitable = middle.y > scene.level - 20.0f && middle.y < island.tree_line_metres + 150.0f;
            if (!habitable || !frustum.sees(middle, plot_metres)) continue;
            const float pixels_across = plot_metres / (pixel_radians * glm::distance(middle, scene.eye));
            const float count = pixels_across * pixels_across / pixels_for_each - 1.0f;
            plant_plot(island, {x, z}, std::min(count, most_in_plot), trees);
        }
    }
    return trees;
}

class Forest {
public:
    void load_shaders() { program = with_blocks(Program("09_water/tree.vert", "09_water/tree.frag")); }

    void draw(const Scene& scene, const Land& land, const Texture& noise) {
        triangle.set_instances(plant_trees(land.island, scene), {4}, GL_STREAM_DRAW);
        program.use();
        land.bind_maps(program, noise);
        triangle.draw();
    }

private:
    Mesh triangle{std::vector<glm::vec2>{{-1.3f, -0.1f}, {1.3f, -0.1f}, {0.0f, 1.1f}}, {2}};
    Program program;
};
