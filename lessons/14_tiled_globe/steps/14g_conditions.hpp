// What the flags and the panel can change.
#pragma once

#include "lessons/planet/tile_stream.hpp"
#include "lessons/planet/tiles/places.hpp"

struct Conditions {
    GlobePose pose = place_named("valley");
    TileLimits limits;
    bool borders = false;
    double sun_bearing = 268.0, sun_height = 20.0;

    void describe(Options& options) {
        describe_pose(options, pose);
        options.add("error", limits.error_pixels, {0.5, 64, true}, "Split a tile when a texel covers this many pixels");
        options.add("cache", limits.tiles, {16, 2000, true}, "The most tiles in memory, at about 1 MB each");
        options.add("borders", borders, "Show the tiles and their levels");
        options.add("sun-bearing", sun_bearing, {0, 360}, "Degrees clockwise from north");
        options.add("sun-height", sun_height, {-10, 90}, "Degrees above the horizon");
    }
};
