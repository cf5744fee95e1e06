// The flags of lesson 08, which are also the rows of its panel.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/08_wind/particles.hpp"

struct Settings {
    enum class MethodChoice { best, points, compute };

    std::vector<Path> wind;
    std::string level;
    std::string overlay = "speed";
    double time_step = 0.0;
    bool play = false;
    double steps_per_second = 0.5;
    Projection projection = Projection::orthographic;
    std::optional<glm::dvec2> look;
    std::optional<float> zoom;
    MethodChoice method = MethodChoice::best;
    ParticleSettings particles;
    bool legend = true;
    std::vector<glm::dvec2> probes;

    void describe(Options& options) {
        options.settings.push_back(
            {.name = "wind",
             .help = "A GRIB, NetCDF or grib2json file, or a webgl-wind PNG; repeat it for several",
             .form = "PATH",
             .read = [this](const std::string& text) { wind.push_back(to_path(text)); },
             .write = [] { return ""; },
             .repeats = true});
        options.add("level", level, "A pressure in hPa, or a name such as 10m or surface");
        options.add("overlay", overlay, "none, speed, temperature, humidity, pressure, or any name in the file");
        options.add("time-step", time_step, {0, 1e7}, "Which of the file's times, from 0; a fraction blends two")
            .flag_only();
        options.add("play", play, "Run through the file's times").flag_only();
        options.add("play-rate", steps_per_second, {0.01, 20, true}, "Time steps a second").flag_only();
        options.choose("projection", projection, {projection_names.begin(), projection_names.end()}, "The kind of map");
        options.add("look", look, longitude_latitude, "The place in the middle; by default, the middle of the data");
        options.add("zoom", zoom, {MapView::least_zoom, MapView::most_zoom, true}, "1 shows the whole map");
        options.choose("method", method, {"best", "points", "compute"},
                       "How particles are drawn; compute needs GL 4.3");
        options.add("particles", particles.count, {1, 1 << 24, true}, "How many").slider({1024, 1 << 22, true});
        options.add("speed", particles.speed, {0.1, 5, true}, "How fast they move");
        options.add("trail", particles.trail_seconds, {0.1, 10, true}, "How many seconds a trail lasts");
        options.add("respawn", particles.respawns_per_second, {0, 2}, "How often each is reborn, per second");
        options.add("legend", legend, "Show the colour scales and the time");
        options.add("probe", probes, longitude_latitude, "Put the wind at this place in --report");
        options.control("Drag", "turn the globe or slide the map");
        options.control("Wheel", "zoom");
        options.control("P", "next projection");
    }
};
