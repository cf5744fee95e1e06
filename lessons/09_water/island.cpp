#include "lessons/09_water/island.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"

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

}  // namespace

std::optional<glm::vec3> Island::hit(glm::vec3 from, glm::vec3 direction, float level_metres) const {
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

Island make_island(const ElevationFile& file) {
    const Region region = file.region();
    const double file_cell_metres = file.cell_metres();
    const int nodes = choose_nodes(region.side_metres() / file_cell_metres);
    const Region drawn(region.centre_lon_lat(), region.side_metres() * margin);

    Island land;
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

    sink_voids(land.heights, land.lowest() - std::clamp(0.01f * land.region_metres, 20.0f, 80.0f));
    land.surveyed_metres = static_cast<float>(file_cell_metres);
    return land;
}

ElevationFile shipped_file(const Placement& placement) {
    return {find_data("assets/terrain/blanca_peak.png"), placement};
}
