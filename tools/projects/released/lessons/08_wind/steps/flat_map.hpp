// What the three steps share: the shipped wind, the pace, and coasts on a flat map.
#pragma once

#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/08_wind/readers/weather_file.hpp"
#include "lessons/planet/coasts.hpp"

constexpr float earth_radius_metres = 6'371'000.0f;
constexpr float time_lapse = 100'000.0f;  // a little over a day of wind in each second
constexpr float lifetime_seconds = 4.0f;
constexpr float trail_seconds = 1.5f;

/// A depth buffer holds numbers from 0 to 1, so this clock goes round once in 1,024 seconds.
inline float stamp_of(double seconds) {
    return static_cast<float>(glm::fract(seconds / 1024.0));
}

inline Wind shipped_wind() {
    return WeatherFile(find_data("assets/wind/gfs.json")).wind("10 m", 0);
}

/// Shrinks x or y so that the map is twice as wide as it is high.
inline glm::vec2 map_scale(const Frame& frame) {
    return glm::min(glm::vec2(2.0f / frame.aspect(), frame.aspect() / 2.0f), 1.0f);
}

class Coastlines {
public:
    Coastlines() {
        std::vector<glm::vec2> ends;
        for (const Outline& coast : read_coasts()) {
            for (std::size_t i = 1; i < coast.size(); ++i) ends.insert(ends.end(), {coast[i - 1], coast[i]});
        }
        mesh = Mesh(ends, {2});
    }

    void load_shaders() { program = Program("08_wind/steps/coast.vert", "08_wind/steps/colour.frag"); }

    void draw(const Frame& frame) {
        program.use();
        program.set("map_scale", map_scale(frame));
        mesh.draw(GL_LINES);
    }

private:
    Mesh mesh;
    Program program;
};
