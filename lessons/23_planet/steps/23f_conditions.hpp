// What the flags and the panel can change.
#pragma once

#include "lessons/23_planet/waters.hpp"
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
    bool flying = true;
    double pace = 1.0, take_off_seconds = 0.0;
    float clouds = 1.0f;
    std::optional<float> cloud_scale;
    Flood flood;
    Path wind_file;

    void describe(Options& options) {
        const std::size_t first = options.settings.size();
        describe_pose(options, pose);
        for (std::size_t i = first; i < options.settings.size(); ++i) {
            auto& read = options.settings[i].read;
            read = [this, read](const std::string& text) {  // to choose a pose is to leave the flight
                read(text);
                flying = false;
            };
        }
        options.add("pace", pace, {0.1, 100}, "How many times as fast as life it all moves").flag_only();
        options.add("date", date, "The moment shown, in UTC: ISO 8601").when_repeatable("2024-04-13T21:00Z");
        options.add("error", limits.error_pixels, {0.5, 64, true}, "Split a tile when a texel covers this many pixels");
        options.add("cache", limits.tiles, {16, 2000, true}, "The most tiles in memory, at about 2 MB each");
        options.add("scale", scale, {0.25, 2}, "The film's pixels across one of the window's");
        options.add("clouds", clouds, {0, 1}, "How much of the map's cloud there is");
        options.add("cloud-scale", cloud_scale, {0.1, 1}, "The clouds' pixels across one of the film's");
        options.add("flood", flood.centre, longitude_latitude, "The middle of the raised water").flag_only();
        options.add("flood-radius", flood.radius_km, {1, 5000, true}, "How far it reaches, in km").flag_only();
        options.add("level", flood.level_metres, {0, 9000}, "Its metres above sea level; 0 for none");
        options.add("gale", flood.gale, {0, 30}, "The least wind over it, in metres a second");
        film.describe(options);
    }
};
