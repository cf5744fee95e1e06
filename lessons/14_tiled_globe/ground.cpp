#include "lessons/14_tiled_globe/ground.hpp"

#include <algorithm>
#include <cmath>

namespace {

constexpr glm::vec3 snow_colour(218.0f, 224.0f, 233.0f);  // short of white, to leave room for the sunlight
constexpr int wide = tile_samples + 2;                    // one sample more all round, to find the slopes at the edges

/// Doubles a quarter of a tile. Every other new sample is an old one; those between lie on a curve through four.
template <class Value, class Stored>
std::vector<Value> doubled(const std::vector<Stored>& parent, glm::ivec2 quarter) {
    const auto sample = [](const auto* row, int stride, int index, int half) {
        const int twice = index + tile_border - 1 + half * tile_cells;
        const auto at = [&](int offset) { return Value(row[(twice / 2 + offset) * stride]); };
        return twice % 2 == 0 ? at(0) : 0.5625f * (at(0) + at(1)) - 0.0625f * (at(-1) + at(2));
    };
    std::vector<Value> result(wide * wide);
    std::array<Value, tile_samples> row{};
    const int first = quarter.x * tile_cells / 2;
    for (int y = 0; y < wide; ++y) {
        for (int x = first; x < first + tile_samples - tile_cells / 2; ++x) {
            row[x] = sample(&parent[x], tile_samples, y, quarter.y);
        }
        for (int x = 0; x < wide; ++x) result[y * wide + x] = sample(row.data(), 1, x, quarter.x);
    }
    return result;
}

double row_latitude(const TileId& tile, int row) {
    return tile.place_at({0.0, (row - tile_border) / double{tile_cells}}).lat_degrees;
}

/// The width of a row's cells, as a share of their length.
float narrowing(const TileId& tile, int row) {
    return static_cast<float>(std::cos(glm::radians(row_latitude(tile, row))));
}

float ramp(float value, float start, float end) {
    const float t = (value - start) * (1.0f / (end - start));
    return 0.5f * (std::abs(t) - std::abs(t - 1.0f) + 1.0f);  // clamps to 0..1 with no branch to guess wrong
}

/// Noise about 1 in size, in streaks that run along `direction`.
float streaks(const Image& gullies, glm::ivec2 at, glm::vec2 direction) {
    // A cheap stand-in for the angle, which runs from 0 to 8 in half a turn.
    const float east = std::copysign(1.0f, direction.y) * direction.x;
    const float eighths = 4.0f - 4.0f * east / (std::abs(east) + std::abs(direction.y) + 1e-12f);
    const int before = static_cast<int>(eighths);
    const auto square = [&](int index) {
        return static_cast<float>(gullies.at(at.x, at.y + index % 8 * tile_cells).r);
    };
    return (glm::mix(square(before), square(before + 1), eighths - static_cast<float>(before)) - 128.0f) / 32.0f;
}

inline glm::u8vec4 bytes(glm::vec4 levels) {
    const auto byte = [](float level) { return std::min(std::max(static_cast<int>(2.0f * level + 1.0f) / 2, 0), 255); };
    return {byte(levels.r), byte(levels.g), byte(levels.b), byte(levels.a)};
}

/// Woods, bare rock and snow, with edges as fine as the tile. Colours are sRGB, from 0 to 255.
glm::vec3 covered(glm::vec3 colour, float grain, float steepness) {
    // A pale pixel of the photograph is a mixture of snow and rock, and a dark green one of trees and clearings. The
    // grain sorts them out in the same proportions, so that the colour of a wide area is the same at every level.
    const float snowy = ramp(colour.b, 105.0f, 230.0f) * ramp(colour.r - colour.b, 40.0f, 20.0f);
    const float wooded = ramp(colour.r, 125.0f, 25.0f) * ramp(colour.g - colour.b, 4.0f, 18.0f);
    const float cliff = ramp(steepness, 0.7f, 1.3f);
    const float snow = ramp(grain + 6.0f * (snowy - 0.5f) - 2.0f * cliff, -0.25f, 0.25f) * ramp(snowy, 0.0f, 0.1f);
    const float trees = ramp(grain + 4.0f * (wooded - 0.5f), -0.4f, 0.4f) * ramp(wooded, 0.0f, 0.15f);

    const glm::vec3 rock(96.0f, 91.0f, 86.0f);
    colour = glm::mix(colour, rock, std::max(ramp(snowy, 0.0f, 0.3f), cliff));
    colour *= 1.0f - (0.05f + 0.04f * cliff) * grain - (trees - wooded) * glm::vec3(0.38f, 0.27f, 0.3f);
    return glm::mix(colour, snow_colour, snow);
}

}  // namespace

Ground enlarged(const Ground& parent, const TileId& child, const Image* gullies) {
    const glm::ivec2 quarter(child.x % 2, child.y % 2);
    const std::vector<float> metres = doubled<float>(parent.heights.metres, quarter);
    const std::vector<glm::vec4> colours = doubled<glm::vec4>(parent.colours.pixels, quarter);
    const auto cell = static_cast<float>(cell_metres(child));
    const auto level = static_cast<float>(child.level);
    // Mountains are rough at the scale of kilometres, and smoother at the scale of a hillside.
    const float roughness = 0.17f + 0.1f * ramp(level, 15.0f, 11.0f) + 0.95f * std::pow(ramp(level, 9.5f, 4.5f), 2.0f);

    Ground ground;
    for (int y = 0; y < tile_samples; ++y) {
        const float strength = ramp(narrowing(child, y), 0.22f, 0.7f);  // thin cells would draw it out in stripes
        for (int x = 0; x < tile_samples; ++x) {
            const int index = (y + 1) * wide + x + 1;
            float height = metres[index];
            glm::vec4 colour = colours[index];
            if (gullies) {
                const glm::vec2 rise(metres[index + 1] - metres[index - 1],
                                     metres[index + wide] - metres[index - wide]);
                // The noise repeats from tile to tile, so it matches at the seams. Each level shifts it.
                const glm::ivec2 at = (glm::ivec2(x, y) + child.level * glm::ivec2(89, 37)) % tile_cells;
                const float noise = strength * streaks(*gullies, at, rise);
                const float least_slope = 0.0005f + 0.012f * ramp(height, 2300.0f, 3300.0f);
                const float steep = std::min(0.5f * glm::length(rise), 0.6f * cell);
                height += noise * roughness * (steep + least_slope * cell) *
                          (height < 0.0f ? ramp(height, -60.0f, -20.0f) : 1.0f);
                const float speck = static_cast<float>(gullies->at(at.y, at.x + (x + y) % 2 * 4 * tile_cells).r) - 128;
                colour.a = 128.0f + 0.86f * (colour.a - 128.0f) - 11.0f * noise + 0.4f * strength * speck;
            }
            ground.heights.at(x, y) = height;
            ground.colours.at(x, y) = bytes(colour);
        }
    }
    return ground;
}

void add_survey(Ground& ground, const Image& colours, const Image& heights) {
    for (std::size_t index = 0; index < heights.pixels.size(); ++index) {
        const glm::vec4 stored = heights.pixels[index];
        const float trust = stored.b / 255.0f;
        float& metres = ground.heights.metres[index];
        glm::u8vec4& colour = ground.colours.pixels[index];
        metres = glm::mix(metres, (256.0f * stored.r + stored.g) / 4.0f - 1000.0f, trust);
        colour = bytes(glm::mix(glm::vec4(colour), glm::vec4(glm::vec3(colours.pixels[index]), colour.a), trust));
    }
}

void level_the_pole(Ground& ground, const TileId& tile) {
    constexpr float plateau_metres = 2800.0f;
    for (int y = 0; y < tile_samples; ++y) {
        const float share = ramp(static_cast<float>(row_latitude(tile, y)), -88.5f, -89.5f);
        if (share <= 0.0f) continue;
        for (int x = 0; x < tile_samples; ++x) {
            ground.heights.at(x, y) = glm::mix(ground.heights.at(x, y), plateau_metres, share);
        }
    }
}

Paint painted(const Ground& ground, const TileId& tile, bool invent) {
    const auto cell = static_cast<float>(cell_metres(tile));
    // Averaged over wide cells, even the Himalaya slope gently. Lighting them as if steeper gives back their look.
    const float emphasis = std::max(1.0f, std::pow(cell / 110.0f, 0.55f));
    Paint paint;
    paint.normals.resize(paint.colours.pixels.size());
    for (int y = 0; y < tile_samples; ++y) {
        // Near the poles, the limit keeps the least step between thin cells from looking like a cliff.
        const glm::vec2 per_step(0.5f / (cell * std::max(narrowing(tile, y), 0.55f)), 0.5f / cell);
        const int north = std::max(y - 1, 0), south = std::min(y + 1, tile_samples - 1);
        for (int x = 0; x < tile_samples; ++x) {
            const HeightGrid& heights = ground.heights;
            const float height = heights.at(x, y);
            const glm::vec2 rise(heights.at(std::min(x + 1, tile_samples - 1), y) - heights.at(std::max(x - 1, 0), y),
                                 heights.at(x, north) - heights.at(x, south));
            const float shore = 0.3f * (std::abs(rise.x) + std::abs(rise.y)) + 1e-4f;  // a coast is one cell wide
            const float land = std::clamp(0.5f + 0.5f * height / shore, 0.0f, 1.0f);

            const glm::vec4 sample = ground.colours.at(x, y);
            glm::vec3 colour = glm::min(glm::vec3(sample), snow_colour);
            if (invent && land > 0.0f)
                colour = covered(colour, (sample.a - 128.0f) / 26.0f, glm::length(rise * per_step));
            if (land < 1.0f) {
                const glm::vec3 shallows(30.0f, 88.0f, 108.0f), shelf(18.0f, 58.0f, 96.0f), deep(3.0f, 17.0f, 46.0f);
                const glm::vec3 near = glm::mix(shallows, shelf, ramp(height, 0.0f, -45.0f));
                colour = glm::mix(glm::mix(near, deep, ramp(height, -45.0f, -180.0f)), colour, land);
            }
            paint.colours.at(x, y) = bytes({colour, 255.0f * land});
            const glm::vec3 normal = glm::normalize(glm::vec3(-emphasis * land * rise * per_step, 1.0f));
            paint.normals[y * tile_samples + x] = 128.5f + 127.0f * glm::vec2(normal);
        }
    }
    return paint;
}
