// Makes any tile as plain arrays, with no OpenGL.
#pragma once

#include <memory>

#include "lessons/planet/tiles/enlarge.hpp"
#include "lessons/planet/tiles/patch.hpp"
#include "lessons/planet/tiles/sea.hpp"

struct TileData {
    std::shared_ptr<const Ground> ground;
    Image picture;  ///< sRGB; alpha is 0 on water and 255 on land
    std::array<Patch, 4> patches;
};

struct TileMaker {
    formats::Pyramid pyramid{};

    static int deepest_level() { return 20; }
    formats::Files files(const TileKey& key) const { return pyramid.files(key.level, key.x, key.y); }

    TileData make(const TileKey& key, const Ground* parent) const {
        const auto ground = std::make_shared<Ground>(parent ? enlarged(*parent, key) : Ground{key});
        if (const auto survey = pyramid.read(key.level, key.x, key.y)) add_survey(*ground, *survey);

        TileData data{ground, ground->colours};
        paint_sea(data.picture, *ground);
        for (int quarter = 0; quarter < 4; ++quarter) {
            data.patches[quarter] = make_patch(*ground, quarter);
        }
        return data;
    }
};
