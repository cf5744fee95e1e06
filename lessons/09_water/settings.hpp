// The lesson's flags and panel. What is left empty here is chosen to suit the terrain when it is opened.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/planet/elevation.hpp"

enum class Method { direct, baked };
enum class Vantage { shore, overview };

struct WaterSettings {
    Method method = Method::baked;
    float large_height_metres = 1.0f, large_length_metres = 24.0f;
    float small_height_metres = 0.28f, small_length_metres = 5.5f;
    float coast_fade_metres = 0.5f;
    float broad_highlight = 1.0f, glossy_highlight = 1.0f, sparkles = 1.0f;
};

/// What suits one terrain and not another.
struct Staging {
    std::optional<double> level_metres;
    std::optional<glm::dvec2> target_east_north, look_degrees;
    std::optional<double> distance_metres, sun_bearing_degrees;
};

struct Settings {
    Path terrain;
    Placement placement;
    std::vector<glm::dvec2> probes;
    std::optional<float> gullies;
    bool trees = true, wireframe = false;
    Staging staging;
    Vantage vantage = Vantage::shore;
    double sun_height_degrees = 22.0, orbit_degrees_per_second = 0.0;
    WaterSettings water;

    void describe(Options& options);
};
