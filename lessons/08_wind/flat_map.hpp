// The simplest map of the world, with its coasts, and the pace of the wind on it.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/runner/frame.hpp"
#include "lessons/planet/coasts.hpp"

constexpr float time_lapse = 100'000.0f;  // a little over a day of wind in each second
constexpr float lifetime_seconds = 4.0f;

/// Shrinks x or y so that the map is twice as wide as it is high.
inline glm::vec2 map_scale(const Frame& frame) {
    return glm::min(glm::vec2(2.0f / frame.aspect(), frame.aspect() / 2.0f), 1.0f);
}

class FlatCoasts {
public:
    FlatCoasts() {
        std::vector<glm::vec2> ends;
        for (const Outline& coast : read_coasts()) {
            for (std::size_t i = 1; i < coast.size(); ++i) ends.insert(ends.end(), {coast[i - 1], coast[i]});
        }
        mesh = Mesh(ends, {2});
    }

    void load_shaders() { program = Program("08_wind/flat_coast.vert", "08_wind/flat.frag"); }

    void draw(const Frame& frame) {
        program.use();
        program.set("map_scale", map_scale(frame));
        mesh.draw(GL_LINES);
    }

private:
    Mesh mesh;
    Program program;
};
