#include "lessons/09_water/noise.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "lessons/planet/terrain.hpp"

namespace {

/// Adds one octave to a square field: random values on a lattice of `period` x `period` points, blended smoothly.
/// `shape` turns each blended value, from -0.5 to 0.5, into what is added.
template <class Shape>
void add_octave(HeightGrid& field, int period, int seed, Shape shape) {
    const int side = field.size.x;
    const int cell = side / period;
    const auto blend = [&](int i) {
        return glm::smoothstep(0.0f, 1.0f, static_cast<float>(i) / static_cast<float>(cell));
    };
    const int shift = 37 * period + 11;  // so that the lattices of different octaves do not line up
    for (int y = 0; y < side; ++y) {
        const auto column = [&](int x) {
            return glm::mix(hash(x % period, y / cell, seed), hash(x % period, (y / cell + 1) % period, seed),
                            blend(y % cell));
        };
        float right = column(0);
        for (int x = 0; x < period; ++x) {
            const float left = std::exchange(right, column(x + 1));
            for (int i = 0; i < cell; ++i) {
                field.at((x * cell + i + shift) & (side - 1), (y + 3 * shift) & (side - 1)) +=
                    shape(glm::mix(left, right, blend(i)) - 0.5f);
            }
        }
    }
}

/// Noise about zero. Each octave is twice as fine as the last and `gain` times as strong. Creased noise has ridges.
HeightGrid octaves(int side, int period, float gain, int seed, bool creased = false) {
    HeightGrid field{glm::ivec2(side)};
    for (float weight = 1.0f; period < side; period *= 2, weight *= gain) {
        add_octave(field, period, seed + period,
                   [=](float v) { return weight * (creased ? 0.33f - 1.8f * std::abs(v) : v); });
    }
    return field;
}

/// The distances to the nearest and the second nearest of `period` x `period` scattered points.
glm::vec2 nearest_two(glm::vec2 uv, int period, int seed) {
    const glm::vec2 position = (uv + 1.0f) * static_cast<float>(period);
    glm::vec2 squared(9.0f);
    for (int i = 0; i < 9; ++i) {
        const glm::ivec2 cell = glm::ivec2(position) + glm::ivec2(i % 3 - 1, i / 3 - 1);
        const glm::ivec2 id = cell & (period - 1);
        const glm::vec2 away =
            glm::vec2(cell) + glm::vec2(hash(id.x, id.y, seed), hash(id.x, id.y, seed + 1)) - position;
        const float distance = glm::dot(away, away);
        squared = {std::min(squared.x, distance), std::min(squared.y, std::max(squared.x, distance))};
    }
    return glm::sqrt(squared);
}

template <class Paint>
Image make_tile(int side, Paint paint) {
    Image tile{glm::ivec2(side)};
    for (int y = 0; y < side; ++y) {
        for (int x = 0; x < side; ++x) tile.at(x, y) = glm::clamp(paint(x, y), 0.0f, 1.0f) * 255.0f + 0.5f;
    }
    return tile;
}

}  // namespace

Image land_tile() {
    constexpr int side = 512;
    const HeightGrid crags = octaves(side, 16, 0.66f, 1, true);
    const HeightGrid patches = octaves(side, 8, 0.78f, 2);
    const HeightGrid speckle = octaves(side, 128, 1.3f, 3);
    return make_tile(side, [&](int x, int y) {
        const glm::vec2 slope = glm::vec2(crags.at((x + 1) % side, y), crags.at(x, (y + 1) % side)) - crags.at(x, y);
        return 0.5f +
               glm::vec4(1.6f * slope, 0.45f * patches.at(x, y) - 0.15f * crags.at(x, y), 0.55f * speckle.at(x, y));
    });
}

Image sea_tile() {
    constexpr int side = 256;
    const HeightGrid broad = octaves(side, 4, 0.55f, 4);
    const HeightGrid fine = octaves(side, 16, 0.7f, 5);
    return make_tile(side, [&](int x, int y) {
        const glm::vec2 uv = (glm::vec2(x, y) + 3.0f * glm::vec2(fine.at(x, y), fine.at(y, x))) / float{side};
        const glm::vec2 cells = nearest_two(uv, 32, 6);
        const float lace = 0.75f - 0.8f * (cells.y - cells.x) + 0.35f * fine.at(x, y);
        const float stones = std::min(1.0f - cells.x, 0.2f + 3.0f * (cells.y - cells.x));
        return glm::vec4(0.5f + 0.7f * broad.at(x, y), lace, stones, 0.5f + 0.6f * fine.at(x, y));
    });
}
