// A map of how deep the water is at each place, and how high the shadows reach.
#pragma once

#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/09_water/island.hpp"

/// For each node, the height below which the sun is hidden there.
inline HeightGrid shadow_tops(const Island& island, glm::vec3 to_sun) {
    const int nodes = island.nodes();
    const bool by_rows = std::abs(to_sun.z) >= std::abs(to_sun.x);
    const float forwards = by_rows ? to_sun.z : to_sun.x;
    const glm::vec3 pace = to_sun / std::max(std::abs(forwards), 1e-6f);  // one row or column towards the sun

    HeightGrid tops(island.heights.size, island.lowest() - 1000.0f);
    for (int step = 1; step < nodes; ++step) {
        const int line = forwards > 0.0f ? nodes - 1 - step : step;
        for (int i = 0; i < nodes; ++i) {
            const glm::ivec2 node = by_rows ? glm::ivec2(i, line) : glm::ivec2(line, i);
            const glm::vec2 sunwards = glm::vec2(node) + glm::vec2(pace.x, pace.z);
            const float blocker = std::max(tops.bilinear(sunwards), island.heights.bilinear(sunwards));
            tops.at(node.x, node.y) = blocker - pace.y * island.cell_metres;
        }
    }
    return tops;
}

class Chart {
public:
    /// Bakes it again if the sun or the water has moved.
    void update(const Island& island, glm::vec3 to_sun, float level_metres) {
        if (to_sun == baked_sun && level_metres == baked_level) return;
        if (to_sun != baked_sun) tops = shadow_tops(island, to_sun);
        baked_sun = to_sun;
        baked_level = level_metres;
        cell_metres = island.cell_metres;

        std::vector<glm::vec2> texels(tops.metres.size());
        for (std::size_t i = 0; i < texels.size(); ++i) {
            texels[i] = {level_metres - island.heights.metres[i], std::max(tops.metres[i] - level_metres, -1000.0f)};
        }
        texture = Texture(tops.size, GL_RG16F, texels.data());
    }

    void bind(Program& program) const {
        program.bind("chart_map", texture);
        program.set("cell_metres", cell_metres);
    }

private:
    HeightGrid tops;
    Texture texture;
    glm::vec3 baked_sun{0.0f};
    float baked_level = 0.0f, cell_metres = 0.0f;
};
