// One tile's heights and colours. Step 14d builds this.
#pragma once

#include "formats/tiles/pyramid.hpp"
#include "lessons/planet/terrain.hpp"
#include "lessons/planet/tile_key.hpp"

struct Ground {
    static constexpr int border = 3, samples = TileKey::cells + 1 + 2 * border;
    TileKey key;
    HeightGrid heights{glm::ivec2(samples)};  ///< negative at sea
    Image colours{glm::ivec2(samples), glm::u8vec4(128)};

    /// The height of the land, or 0 at sea.
    double surface_metres(glm::dvec2 uv) const {
        return std::max(heights.bilinear(uv * double{TileKey::cells} + double{border}), 0.0f);
    }
    /// The metres gained in one cell to the east, and in one to the south.
    glm::vec2 rise(int x, int y) const {
        return 0.5f * glm::vec2(heights.at_clamped(x + 1, y) - heights.at_clamped(x - 1, y),
                                heights.at_clamped(x, y + 1) - heights.at_clamped(x, y - 1));
    }
    float narrowing(int y) const { return static_cast<float>(key.narrowing((y - border) / double{TileKey::cells})); }
};

/// 0 at `start` and 1 at `end`, which may be the lower of the two. It goes no further either way.
inline float ramp(float value, float start, float end) {
    return std::clamp((value - start) / (end - start), 0.0f, 1.0f);
}

inline glm::u8vec4 bytes(glm::vec4 levels) {
    return glm::clamp(glm::ivec4(levels + 0.5f), 0, 255);
}

/// Blends in a tile's files, as far as they are trusted.
inline void add_survey(Ground& ground, const formats::Survey& survey) {
    for (std::size_t i = 0; i < ground.colours.pixels.size(); ++i) {
        const glm::vec4 had = ground.colours.pixels[i], found = survey.colours.pixels[i];
        const float trust = found.a / 255.0f;
        ground.heights.metres[i] = glm::mix(ground.heights.metres[i], survey.heights.metres[i], trust);
        ground.colours.pixels[i] = bytes({glm::vec3(glm::mix(had, found, trust)), had.a});
    }
}
