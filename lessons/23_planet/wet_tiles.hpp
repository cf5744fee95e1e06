// Lesson 14's tiles, with the flood poured over them and a map of their water.
#pragma once

#include <map>

#include "lessons/23_planet/waters.hpp"
#include "lessons/planet/tiles/tile.hpp"
#include "lessons/render/table.hpp"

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

enum class Surface { dry, shore, open };

/// What the texels between two places on a tile show, with a border round them.
inline Surface surface_of(const WetData& data, glm::vec2 least_uv, glm::vec2 most_uv) {
    constexpr float bed_unseen_metres = 40.0f;
    const glm::ivec2 first(256.0f * least_uv), last = glm::ivec2(256.0f * most_uv) + 2 * Ground::border;
    bool dry = true, open = true;
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const int land = data.picture.at(x, y).a;
            dry = dry && land == 255;
            open = open && land == 0 && data.water[y * Ground::samples + x].x > bed_unseen_metres;
        }
    }
    return dry ? Surface::dry : open ? Surface::open : Surface::shore;
}

/// Shares out a patch's triangles: a mesh for each surface that it has.
inline std::map<Surface, Mesh> split_by_surface(const WetData& data, const Patch& patch) {
    std::map<Surface, std::vector<std::uint32_t>> shares;
    for (auto corner = patch.indices.begin(); corner != patch.indices.end(); corner += 3) {
        const auto uv = [&](int i) { return patch.vertices[corner[i]].uv; };
        const glm::vec2 a = uv(0), b = uv(1), c = uv(2);
        auto& share = shares[surface_of(data, glm::min(a, glm::min(b, c)), glm::max(a, glm::max(b, c)))];
        share.insert(share.end(), corner, corner + 3);
    }
    std::map<Surface, Mesh> meshes;
    for (const auto& [surface, indices] : shares) meshes[surface] = Mesh(patch.vertices, {3, 2}, indices);
    return meshes;
}

struct WetTile : BareTile {
    explicit WetTile(const WetData& data)
        : BareTile(data), water(glm::ivec2(Ground::samples), GL_RG16F, data.water.data()) {
        for (int quarter = 0; quarter < 4; ++quarter) parts[quarter] = split_by_surface(data, data.patches[quarter]);
    }

    void draw(Program& program, int quarter, Surface surface, const glm::dvec3& eye) const {
        program.set("centre_from_eye", glm::vec3(boxes[quarter].centre - eye));
        bind_if_read(program, "picture", picture);
        bind_if_read(program, "normals", normals);
        bind_if_read(program, "water_map", water);
        parts[quarter].at(surface).draw();
    }

    Texture water;
    std::array<std::map<Surface, Mesh>, 4> parts;
};
