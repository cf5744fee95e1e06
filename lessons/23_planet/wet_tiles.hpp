// Lesson 14's tiles, with the flood poured over them and a map of their water.
#pragma once

#include "lessons/23_planet/waters.hpp"
#include "lessons/planet/tiles/tile.hpp"

struct WetData : TileData {
    std::vector<glm::vec2> water;  ///< the depth, which is negative on land, and the wind's speed
};

struct WetMaker : TileMaker {
    Waters waters;

    int deepest_level() const { return own.colours ? TileMaker::deepest_level() : 15; }

    WetData make(const TileKey& key, const Ground* parent) const {
        WetData data{TileMaker::make(key, parent)};
        Ground raised = *data.ground;
        bool flooded = false;
        for (int y = 0; y < Ground::samples; ++y) {
            for (int x = 0; x < Ground::samples; ++x) {
                const Geodetic place = key.place_at(glm::dvec2(x - Ground::border, y - Ground::border) / 256.0);
                const glm::dvec2 lon_lat(place.lon_degrees, place.lat_degrees);
                const auto level = static_cast<float>(waters.flood.level_at(lon_lat));
                const float height = raised.heights.at(x, y);
                const float depth = level - height + glm::clamp(-20.0f * height, 0.0f, 5000.0f);
                data.water.emplace_back(depth, depth > -200.0f ? waters.wind_at(lon_lat).speed : 0.0f);
                if (level == 0.0f) continue;
                paint_shore(data.picture.at(x, y), depth, data.ground->rise(x, y));
                raised.heights.at(x, y) = std::max(height, level);
                flooded |= level > height;
            }
        }
        for (int quarter = 0; flooded && quarter < 4; ++quarter) {
            data.patches[quarter] = make_patch(raised, quarter);
            add_skirts(data.patches[quarter], key);
        }
        return data;
    }

    static void paint_shore(glm::u8vec4& texel, float depth, glm::vec2 rise) {
        const glm::vec3 sand(160.0f, 146.0f, 118.0f);
        const float beach = ramp(depth, -4.5f, -2.0f);
        texel = bytes({glm::mix(glm::vec3(texel), sand, beach), 255.0f * land_share(-depth, rise)});
    }
};

enum class Surface { dry, wet };

/// A quarter is dry if its share of the picture, with the border, is all land.
inline Surface surface_of(const Image& picture, int quarter) {
    constexpr int half = TileKey::cells / 2, side = Ground::samples - half;
    const glm::ivec2 corner = half * glm::ivec2(quarter % 2, quarter / 2);
    for (int i = 0; i < side * side; ++i) {
        if (picture.at(corner.x + i % side, corner.y + i / side).a < 255) return Surface::wet;
    }
    return Surface::dry;
}

struct WetTile : Tile {
    explicit WetTile(const WetData& data)
        : Tile(data), water(glm::ivec2(Ground::samples), GL_RG16F, data.water.data()) {
        for (int quarter = 0; quarter < 4; ++quarter) surfaces[quarter] = surface_of(data.picture, quarter);
    }
    Texture water;
    std::array<Surface, 4> surfaces{};
};
