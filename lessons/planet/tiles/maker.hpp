// Makes any tile as plain arrays, with no OpenGL. It is step 14l's maker, with a user's own maps.
#pragma once

#include <memory>

#include "lessons/planet/tiles/basins.hpp"
#include "lessons/planet/tiles/cover.hpp"
#include "lessons/planet/tiles/enlarge.hpp"
#include "lessons/planet/tiles/gullies.hpp"
#include "lessons/planet/tiles/normals.hpp"
#include "lessons/planet/tiles/own_maps.hpp"
#include "lessons/planet/tiles/patch.hpp"
#include "lessons/planet/tiles/sea.hpp"
#include "lessons/planet/tiles/skirts.hpp"

struct TileData {
    std::shared_ptr<const Ground> ground;
    Image picture;  ///< sRGB; alpha is 0 on water and 255 on land
    std::array<Patch, 4> patches;
    std::vector<glm::u8vec2> normals;
};

struct TileStyle {
    bool skirts = true;
    bool invent = true;
    bool operator==(const TileStyle&) const = default;
};

struct TileMaker {
    TileStyle style;
    OwnMaps own;
    formats::Pyramid pyramid{};

    int deepest_level() const { return own.colours ? 23 : 20; }

    static formats::TileWindow window_of(const TileKey& key) {
        const Geodetic first = key.place_at(glm::dvec2(-Ground::border) / double{TileKey::cells});
        return {{first.lon_degrees, first.lat_degrees}, key.side_degrees() / TileKey::cells, Ground::samples};
    }

    formats::Files files(const TileKey& key) const {
        formats::Files all = pyramid.files(key.level, key.x, key.y);
        if (own.colours) all = all + own.colours->files(window_of(key));
        if (own.heights) all = all + own.heights->files(window_of(key)) + formats::inland_files();
        return all;
    }

    TileData make(const TileKey& key, const Ground* parent) const {
        const auto ground = std::make_shared<Ground>(parent ? enlarged(*parent, key) : Ground{key});
        const bool invents = style.invent && parent && key.level > 3 && !own.colours;
        if (invents) add_gullies(*ground, *parent);
        if (const auto survey = pyramid.read(key.level, key.x, key.y)) add_survey(*ground, *survey);
        if (own.heights) own.heights->drape(ground->heights, window_of(key));

        TileData data{ground, ground->colours};
        if (invents) paint_cover(data.picture, *ground);
        const Image without_sea = own.heights ? data.picture : Image();
        paint_sea(data.picture, *ground);
        if (own.heights) drain_basins(*ground, data.picture, without_sea);
        if (own.colours) own.colours->drape(data.picture, window_of(key));
        data.normals = normal_map(*ground);
        for (int quarter = 0; quarter < 4; ++quarter) {
            data.patches[quarter] = make_patch(*ground, quarter);
            if (style.skirts) add_skirts(data.patches[quarter], key);
        }
        return data;
    }
};
