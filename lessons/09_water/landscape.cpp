#include "lessons/09_water/landscape.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "lessons/09_water/noise.hpp"

namespace {

constexpr double margin = 1.125;  // the side of what is drawn, over the side of the region

/// Two nodes to each cell of the file, within what a frame can show and the start can afford.
int choose_nodes(double cells_across) {
    if (cells_across < 100.0) return 513;
    return cells_across < 900.0 ? 1025 : 2049;
}

void clear_margin(HeightGrid& heights) {
    const int middle = heights.size.x / 2;
    const int reach = static_cast<int>(std::ceil(middle / margin));
    for (int y = 0; y < heights.size.y; ++y) {
        for (int x = 0; x < heights.size.x; ++x) {
            if (std::max(std::abs(x - middle), std::abs(y - middle)) > reach) heights.at(x, y) = no_height;
        }
    }
}

std::vector<float> find_percentiles(const HeightGrid& heights) {
    const glm::vec2 range = heights.range_metres();
    std::vector<float> sample = {range.x, range.y};
    for (std::size_t i = 0; i < heights.metres.size(); i += 61) {
        if (!std::isnan(heights.metres[i])) sample.push_back(heights.metres[i]);
    }
    std::sort(sample.begin(), sample.end());
    std::vector<float> percentiles;
    for (std::size_t i = 0; i <= 100; ++i) percentiles.push_back(sample[i * (sample.size() - 1) / 100]);
    return percentiles;
}

/// Beyond the data the ground runs down to `floor_metres`, which makes an island of it instead of a cut-off slab.
void sink_voids(HeightGrid& heights, float floor_metres) {
    const int last = heights.size.x - 1;
    const auto width = static_cast<float>((1.0 - 1.0 / margin) * last / 2.0 - 2.0);
    HeightGrid outside(heights.size);  // cells from the nearest data: one sweep forwards and one back
    std::transform(heights.metres.begin(), heights.metres.end(), outside.metres.begin(),
                   [&](float height) { return std::isnan(height) ? width : 0.0f; });
    for (const int step : {1, -1}) {
        const int start = step > 0 ? 1 : last - 1;
        for (int y = start; y > 0 && y < last; y += step) {
            for (int x = start; x > 0 && x < last; x += step) {
                if (outside.at(x, y) == 0.0f) continue;
                const float straight = std::min(outside.at(x - step, y), outside.at(x, y - step));
                const float diagonal = std::min(outside.at(x - 1, y - step), outside.at(x + 1, y - step));
                outside.at(x, y) = std::min({outside.at(x, y), straight + 1.0f, diagonal + 1.41f});
            }
        }
    }
    fill_voids(heights);
    for (std::size_t i = 0; i < heights.metres.size(); ++i) {
        heights.metres[i] = glm::mix(heights.metres[i], floor_metres, glm::smoothstep(0.0f, width, outside.metres[i]));
    }
}

/// Cuts V-shaped gullies that run straight downhill, `spacing` nodes apart and deepest where the ground is steep.
/// A later, finer cut follows the sides of these, so the gullies branch as real ones do.
void carve(Landscape& land, float spacing) {
    HeightGrid carved = land.carved;
    const float patch = 1.2f * spacing;  // each patch of ground has stripes of its own, blended with its neighbours'
    const int seed = static_cast<int>(spacing);
    for (int y = 1; y < land.nodes() - 1; ++y) {
        const float row = static_cast<float>(y) / patch;
        glm::ivec2 low(-1, row);
        const float down = row - static_cast<float>(low.y);
        const float blend_down = glm::smoothstep(0.0f, 1.0f, down);
        glm::vec4 phases(0.0f);  // at the four corners of the patch
        for (int x = 1; x < land.nodes() - 1; ++x) {
            const float column = static_cast<float>(x) / patch;
            if (static_cast<int>(column) != low.x) {
                low.x = static_cast<int>(column);
                for (int i = 0; i < 4; ++i) phases[i] = hash(low.x + i % 2, low.y + i / 2, seed) + 4.0f;
            }
            const glm::vec2 slope = slope_at(land.carved, x, y, land.cell_metres);
            const float steepness = glm::length(slope);
            // Plains have no gullies, and cliffs keep their clean faces.
            const float depth = std::min({steepness - 0.02f, 0.55f, 2.2f - 1.4f * steepness});
            if (depth <= 0.0f) continue;
            const float along = column - static_cast<float>(low.x);
            const glm::vec2 across = glm::vec2(slope.y, -slope.x) * (1.2f / (steepness + 0.02f));
            const glm::vec4 phase =
                phases + across.x * (along - glm::vec4(0, 1, 0, 1)) + across.y * (down - glm::vec4(0, 0, 1, 1));
            const glm::vec4 stripes = glm::abs(phase - glm::vec4(glm::ivec4(phase)) - 0.5f) - 0.25f;
            const glm::vec2 sides = glm::mix(glm::vec2(stripes), glm::vec2(stripes.z, stripes.w), blend_down);
            const float cut = glm::mix(sides.x, sides.y, along * along * (3.0f - 2.0f * along));
            carved.at(x, y) += 0.55f * cut * spacing * land.cell_metres * depth;
        }
    }
    land.carved = std::move(carved);
}

}  // namespace

std::optional<glm::vec3> Landscape::hit(glm::vec3 from, glm::vec3 direction, float level_metres) const {
    const auto clearance = [&](float distance) {
        const glm::vec3 point = from + distance * direction;
        return point.y - std::max(height_at({point.x, point.z}), level_metres);
    };
    const float furthest = glm::length(from) + side_metres();
    for (float above = 0.0f; above < furthest;) {
        float below = above + std::max(0.25f * cell_metres, 0.002f * above);
        if (clearance(below) > 0.0f) {
            above = below;
            continue;
        }
        for (int halving = 0; halving < 16; ++halving) {
            const float middle = (above + below) / 2.0f;
            (clearance(middle) > 0.0f ? above : below) = middle;
        }
        return from + below * direction;
    }
    return std::nullopt;
}

Landscape make_landscape(const ElevationFile& file, float gullies) {
    const Region region = file.region();
    const double file_cell_metres = file.cell_metres();
    const int nodes = choose_nodes(region.side_metres() / file_cell_metres);
    const Region drawn(region.centre_lon_lat(), region.side_metres() * margin);

    Landscape land;
    land.heights = file.survey(nodes, drawn.side_metres());
    land.cell_metres = static_cast<float>(drawn.side_metres() / (nodes - 1));
    land.region_metres = static_cast<float>(region.side_metres());
    clear_margin(land.heights);
    land.percentiles = find_percentiles(land.heights);
    if (std::isnan(land.lowest())) throw Error("The square has no heights: check --centre=LON,LAT and --side.");
    // Trees stop at about 3,900 m in the tropics, and come down to the sea in the Arctic.
    const auto latitude = static_cast<float>(std::abs(region.centre_lon_lat().y));
    land.tree_line_metres =
        3900.0f * std::min(1.0f, (72.0f - latitude) / 38.5f) * (1.0f - 0.2f * glm::smoothstep(38.0f, 43.0f, latitude));

    sink_voids(land.heights, land.lowest() - std::min(80.0f, 0.01f * land.region_metres));
    const auto widest = static_cast<float>(std::min(8.0 * file_cell_metres, 900.0) / land.cell_metres);
    land.carved = land.heights;
    float spacing = std::min(widest, 48.0f);
    while (spacing > 3.0f) {
        carve(land, spacing);
        spacing /= 2.0f;
    }
    for (std::size_t i = 0; i < land.heights.metres.size(); ++i) {
        land.heights.metres[i] += gullies * (land.carved.metres[i] - land.heights.metres[i]);
    }
    return land;
}
