// Makes any tile, ready to be handed to OpenGL, from files and from its parent. Many threads may do so at once.
#pragma once

#include <memory>

#include "formats/tiles/tiles.hpp"
#include "lessons/14_tiled_globe/patch.hpp"
#include "lessons/14_tiled_globe/view.hpp"

struct TileData {
    std::shared_ptr<const Ground> ground;
    Paint paint;
    std::array<Patch, 4> patches;
};

class Pyramid {
public:
    struct Style {
        bool invent = true, skirts = true;
        bool operator==(const Style&) const = default;
    };

    /// The course's own tiles, with the pictures of `overlay`, which may be null, laid over them.
    Pyramid(Style chosen, std::shared_ptr<formats::TileFolder> overlay);

    int deepest_level() const;

    /// Those that `make` will read. Where the data ends there are none.
    std::vector<Path> files(const TileId& tile) const;

    /// The height that the finest files give. It reads them there and then, so it is slow.
    double surveyed_metres(const Geodetic& place) const;

    /// A root has no parent. A file that is missing or broken is an Error.
    TileData make(const TileId& tile, const Ground* parent) const;

private:
    bool invents(const TileId& tile) const;
    Ground ground_of(const TileId& tile, const Ground* parent) const;

    Style style;
    std::shared_ptr<formats::TileFolder> pictures;
    Path folder;
    std::vector<std::array<TileId, 2>> index;  // the first and last tile of each level that has files
    Image gullies;
};
