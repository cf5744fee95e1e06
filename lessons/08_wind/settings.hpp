// The flags that the finished lesson adds to the last step's. They are also the rows of its panel.
#pragma once

#include "lessons/08_wind/world.hpp"

struct Settings : Conditions {
    std::vector<Path> wind;
    std::string level;
    std::string overlay = "speed";
    double time_step = 0.0;
    bool play = false;
    double steps_per_second = 0.5;
    bool legend = true;
    std::vector<glm::dvec2> probes;
    Setting* method_row = nullptr;

    void describe(Options& options) {
        options.settings.push_back(
            {.name = "wind",
             .help = "A GRIB, NetCDF or grib2json file, or a webgl-wind PNG; repeat it for several",
             .form = "PATH",
             .read = [this](const std::string& text) { wind.push_back(to_path(text)); },
             .write = [] { return ""; },
             .repeats = true});
        options.add("level", level, "A pressure in hPa, or a name such as 10m or surface");
        options.add("overlay", overlay, "none, speed, power, temperature, humidity, pressure, or any name in the file");
        options.add("time-step", time_step, {0, 1e7}, "Which of the file's times, from 0; a fraction blends two")
            .flag_only();
        options.add("play", play, "Run through the file's times").flag_only();
        options.add("play-rate", steps_per_second, {0.01, 20, true}, "Time steps a second").flag_only();
        Conditions::describe(options);
        method_row = &*std::ranges::find(options.settings, "method", &Setting::name);
        options.add("legend", legend, "Show the colour scales and the time");
        options.add("probe", probes, longitude_latitude, "Put the wind at this place in --report");
        options.control("Drag", "turn the globe or slide the map");
        options.control("Wheel", "zoom");
        options.control("P", "next projection");
    }
};
