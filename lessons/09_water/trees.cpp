#include "lessons/09_water/trees.hpp"

#include <algorithm>
#include <cmath>

#include "lessons/09_water/noise.hpp"

namespace {

// Each plot of ground has its own fixed list of trees. The further away it is, the fewer of them are drawn, until the
// mottled colour of the ground is forest enough.
constexpr float plot_metres = 90.0f;
constexpr float trees_in_plot = 56.0f;
constexpr float all_within_metres = 620.0f;

float trees_drawn(float distance_metres, float reach_metres) {
    const float nearness = std::min(1.0f, all_within_metres / distance_metres);
    return trees_in_plot * nearness * nearness * std::clamp(4.0f - 4.0f * distance_metres / reach_metres, 0.0f, 1.0f);
}

bool in_view(const LandView& view, glm::vec3 position, float margin_metres) {
    const glm::vec4 clip = view.clip_from_world * glm::vec4(position, 1.0f);
    return std::max(std::abs(clip.x), std::abs(clip.y)) < clip.w + 3.0f * margin_metres;
}

}  // namespace

std::vector<glm::vec4> plant_trees(const Landscape& land, const LandView& view, float reach_metres) {
    std::vector<std::pair<float, glm::vec4>> trees;
    const auto plant = [&](glm::ivec2 plot, float count) {
        for (int i = 0; static_cast<float>(i) < count; ++i) {
            const glm::vec2 xz =
                (glm::vec2(plot) + glm::vec2(hash(plot.x, plot.y, 3 * i), hash(plot.x, plot.y, 3 * i + 1))) *
                plot_metres;
            const glm::vec3 foot(xz.x, land.height_at(xz) - 1.0f, xz.y);
            if (foot.y < view.level_metres + 1.0f || !in_view(view, foot, 25.0f)) continue;
            // The last few on the list are still growing, so that none appears all at once.
            const float grown = std::min(1.0f, (count - static_cast<float>(i)) / (0.5f + 0.1f * count));
            const float height = grown * (11.0f + 13.0f * hash(plot.x, plot.y, 3 * i + 2));
            trees.emplace_back(glm::distance(xz, glm::vec2(view.eye.x, view.eye.z)), glm::vec4(foot, height));
        }
    };
    const glm::ivec2 here(glm::floor(glm::vec2(view.eye.x, view.eye.z) / plot_metres));
    const int reach = static_cast<int>(reach_metres / plot_metres) + 1;
    for (int z = here.y - reach; z <= here.y + reach; ++z) {
        for (int x = here.x - reach; x <= here.x + reach; ++x) {
            const glm::vec2 xz = (glm::vec2(x, z) + 0.5f) * plot_metres;
            const glm::vec3 middle(xz.x, land.height_at(xz), xz.y);
            const bool habitable =
                middle.y > view.level_metres - plot_metres && middle.y < land.tree_line_metres + 250.0f;
            if (habitable && in_view(view, middle, plot_metres))
                plant({x, z}, trees_drawn(glm::distance(middle, view.eye), reach_metres));
        }
    }
    std::sort(trees.begin(), trees.end(), [](const auto& a, const auto& b) { return a.first > b.first; });
    std::vector<glm::vec4> corners;
    corners.reserve(3 * trees.size());
    for (const auto& tree : trees) corners.insert(corners.end(), 3, tree.second);
    return corners;
}
