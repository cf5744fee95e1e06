// What the flags and the panel can change.
#pragma once

#include "lessons/planet/date.hpp"
#include "lessons/planet/tile_stream.hpp"
#include "lessons/planet/tiles/places.hpp"
#include "lessons/render/film_settings.hpp"

struct Conditions {
    GlobePose pose = place_named("orbit");
    Date date = Date::now();
    TileLimits limits;
    FilmSettings film{.curve = ToneCurve::hue, .bloom = 0.03f};
    std::optional<float> scale;

    void describe(Options& options) {
        describe_pose(options, pose);
        options.add("date", date, "The moment shown, in UTC: ISO 8601").when_repeatable("2024-04-13T21:00Z");
        options.add("error", limits.error_pixels, {0.5, 64, true}, "Split a tile when a texel covers this many pixels");
        options.add("cache", limits.tiles, {16, 2000, true}, "The most tiles in memory, at about 2 MB each");
        options.add("scale", scale, {0.25, 2}, "The film's pixels across one of the window's");
        film.describe(options);
    }
};
