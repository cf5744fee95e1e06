// A square of noise that is as wide as a tile, and repeats. Step 14k builds this.
#pragma once

#include "lessons/planet/terrain.hpp"
#include "lessons/planet/tile_key.hpp"
#include "lessons/render/hash.hpp"

/// Both kinds average 0, and typically stray from it by 1.
class Bumps {
public:
    Bumps() {
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) specks.at(x, y) = 3.46f * (random_from(x, y) - 0.5f);
        }
        bumps = blurred(blurred(specks, {1, 0}), {0, 1});
    }

    float speck(glm::ivec2 at) const { return wrapped(specks, at); }
    float bump(glm::ivec2 at) const { return wrapped(bumps, at); }

private:
    static constexpr int side = TileKey::cells;

    static float wrapped(const HeightGrid& grid, glm::ivec2 at) {
        return grid.at(at.x & (side - 1), at.y & (side - 1));
    }

    static HeightGrid blurred(const HeightGrid& grid, glm::ivec2 step) {
        HeightGrid result(grid.size);
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                const auto at = [&](int steps) { return wrapped(grid, glm::ivec2(x, y) + steps * step); };
                result.at(x, y) = (at(-1) + 2.0f * at(0) + at(1)) / std::sqrt(6.0f);
            }
        }
        return result;
    }

    HeightGrid specks{glm::ivec2(side)}, bumps;
};
