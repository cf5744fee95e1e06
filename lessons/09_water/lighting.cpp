#include "lessons/09_water/lighting.hpp"

#include <algorithm>
#include <cmath>

namespace {

/// Four times the real sun's, since haze and bright sky around it soften real shadows too.
constexpr float sun_radius_radians = 0.018f;

}  // namespace

Image shape_map(const Landscape& land) {
    Image map(land.heights.size);
    // Wide cells average the slopes away, and a whole country would look like a table.
    const float steepen = std::sqrt(std::max(1.0f, land.cell_metres / 100.0f));
    for (int y = 0; y < land.nodes(); ++y) {
        for (int x = 0; x < land.nodes(); ++x) {
            const auto bulge = [&](int dx, int dy) {
                const HeightGrid& h = land.carved;
                const float around = h.at_clamped(x + dx, y + dy) + h.at_clamped(x - dx, y - dy) +
                                     h.at_clamped(x + dy, y - dx) + h.at_clamped(x - dy, y + dx);
                return (h.at(x, y) - around / 4.0f) / (static_cast<float>(dx + dy) * land.cell_metres);
            };
            const glm::vec2 slope = steepen * slope_at(land.carved, x, y, land.cell_metres);
            const glm::vec3 shape(-slope / std::sqrt(1.0f + glm::dot(slope, slope)),
                                  2.5f * (bulge(2, 0) + bulge(5, 5)));
            map.at(x, y) = {glm::clamp(shape, -1.0f, 1.0f) * 127.0f + 128.0f, 255};
        }
    }
    return map;
}

std::vector<float> sunlight_map(const Landscape& land, glm::vec3 to_sun, float level_metres) {
    // Walk away from the sun one line of nodes at a time, carrying the height of the shadow's top. It sinks with the
    // sun's rays, and any ground that stands above it lifts it. Two heights are carried, for the top and the bottom of
    // the sun's disc: a point between them is in soft shadow.
    const int nodes = land.nodes();
    const bool by_rows = std::abs(to_sun.z) >= std::abs(to_sun.x);
    const glm::vec2 towards = by_rows ? glm::vec2(to_sun.z, to_sun.x) : glm::vec2(to_sun.x, to_sun.z);
    const float sideways = towards.y / std::max(std::abs(towards.x), 1e-9f);
    const int upwind = sideways > 0.0f ? 1 : -1;
    const float elevation = std::min(std::asin(to_sun.y), 1.5f);
    const glm::vec2 sink_metres = land.cell_metres * std::hypot(1.0f, sideways) *
                                  glm::tan(glm::max(elevation + glm::vec2(1.0f, -1.0f) * sun_radius_radians, 0.0f));

    std::vector<float> sunlight(land.heights.metres.size());
    std::vector<glm::vec2> shadow(nodes, glm::vec2(-1e6f));
    std::vector<glm::vec2> next(nodes);
    for (int step = 0; step < nodes; ++step) {
        const int line = towards.x > 0.0f ? nodes - 1 - step : step;
        for (int i = 0; i < nodes; ++i) {
            const int node = by_rows ? line * nodes + i : i * nodes + line;
            const float surface = std::max(land.heights.metres[node], level_metres);
            const glm::vec2 beside = shadow[std::clamp(i + upwind, 0, nodes - 1)];
            const glm::vec2 top = glm::mix(shadow[i], beside, std::abs(sideways)) - sink_metres;
            const bool lit = surface >= top.y;
            sunlight[node] = lit ? 1.0f : std::max(surface - top.x, 0.0f) / (top.y - top.x + 1e-3f);
            next[i] = lit ? glm::vec2(surface) : top;
        }
        std::swap(shadow, next);
    }
    return sunlight;
}
