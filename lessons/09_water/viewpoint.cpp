#include "lessons/09_water/viewpoint.hpp"

#include <algorithm>
#include <array>
#include <cmath>

namespace {

constexpr int directions = 36;

/// What is seen along one line out from the eye.
struct Prospect {
    float shore_metres = 1e9f;
    float skyline_rise = 0.0f;  // rise over run
    float skyline_metres = 0.0f;
};

glm::vec2 along(int direction) {
    const float heading = glm::radians(360.0f) * static_cast<float>(direction) / directions;
    return {std::sin(heading), -std::cos(heading)};
}

Prospect look(const Island& land, glm::vec2 from, glm::vec2 direction, float level_metres) {
    Prospect prospect;
    for (float distance = 2.0f * land.cell_metres; distance < land.region_metres;) {
        const glm::ivec2 node = glm::ivec2((from + distance * direction) / land.cell_metres) + land.nodes() / 2;
        const float above = land.heights.at_clamped(node.x, node.y) - level_metres;
        if (above > 0.0f) prospect.shore_metres = std::min(prospect.shore_metres, distance);
        if (above > prospect.skyline_rise * distance) prospect = {prospect.shore_metres, above / distance, above};
        distance *= 1.12f;
    }
    return prospect;
}

/// High peaks score, unless they are so close that they leave the frame; so does a near shore to one side.
float score(const std::array<Prospect, directions>& around, int heading, float eye_metres, float relief_metres) {
    float total = 0.0f;
    float nearest_shore = 1e9f;
    for (int turn = -3; turn <= 3; ++turn) {
        const Prospect& p = around.at((heading + turn + directions) % directions);
        const bool ahead = std::abs(turn) < 2;
        const float framed = std::min(p.skyline_rise, 0.26f) - 6.0f * std::max(p.skyline_rise - 0.29f, 0.0f);
        const float stature = p.skyline_metres / relief_metres;
        total += framed * (0.15f + 2.0f * stature * stature) * (ahead ? 2.0f : 1.0f);
        if (p.shore_metres < (ahead ? 45.0f : 12.0f) * eye_metres) total -= 0.3f;
        nearest_shore = std::min(nearest_shore, p.shore_metres);
    }
    return total * (1.0f + 0.4f * std::min(1.0f, 20.0f * eye_metres / nearest_shore));
}

}  // namespace

float choose_level(const Island& land) {
    if (land.percentiles[5] < -10.0f && land.highest() > 0.0f) return 0.0f;
    const float level =
        std::clamp(glm::mix(land.lowest(), land.highest(), 0.15f), land.percentiles[4], land.percentiles[70]);
    // A file often gives a lake or the sea one flat height. Cover that deeply enough to look like water.
    const float cover = std::min(20.0f, 0.1f * (land.highest() - land.lowest()));
    return std::max(level, land.percentiles[1] + (cover > 0.05f ? cover : 3.0f));
}

std::optional<Viewpoint> choose_viewpoint(const Island& land, float level_metres) {
    constexpr int reach = 20;  // candidates each side of the centre
    const float relief = std::max(land.highest() - level_metres, 1.0f);
    const float eye_metres = std::clamp(0.6f * land.cell_metres, 2.0f, std::max(2.0f, 0.03f * relief));

    std::optional<Viewpoint> best;
    float best_score = 0.6f;  // any less, and the land is a mere line on the horizon
    for (int i = 0; i < (2 * reach + 1) * (2 * reach + 1); ++i) {
        const glm::vec2 place = glm::vec2(i % (2 * reach + 1) - reach, i / (2 * reach + 1) - reach) / float{reach};
        const glm::vec2 xz =
            place * glm::max(glm::abs(place), 0.4f) * (0.48f * land.region_metres);  // densest in the middle
        if (land.height_at(xz) > level_metres || land.height_at(xz) < land.lowest() - 1.0f) continue;
        std::array<Prospect, directions> around;
        for (int d = 0; d < directions; ++d) around.at(d) = look(land, xz, along(d), level_metres);
        for (int d = 0; d < directions; ++d) {
            const float facing_centre = std::max(0.0f, -glm::dot(along(d), xz) / (glm::length(xz) + 1.0f));
            const float central = (1.0f + facing_centre) / (1.0f + 4.0f * glm::length(xz) / land.region_metres);
            const float value = score(around, d, eye_metres, relief) * central;
            if (value <= best_score) continue;
            best_score = value;
            best = Viewpoint{{xz.x, level_metres + eye_metres, xz.y}, 360.0f * static_cast<float>(d) / directions};
        }
    }
    return best;
}
