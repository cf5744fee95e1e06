// Lesson 21's air, over a dark sea.
#pragma once

#include "lessons/22_ocean/lookout.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/render/skybox.hpp"

class Sky {
public:
    Air air{.ground_albedo = {0.01f, 0.035f, 0.08f}};
    Atmosphere atmosphere;

    void load_shaders() {
        atmosphere.load_shaders();
        program = with_blocks(Program("include/skybox.vert", "22_ocean/sky.frag"));
    }

    void prepare(const Lookout& lookout) {
        atmosphere.prepare(air, view_from_altitude(air, lookout.altitude_metres, Lookout::towards(lookout.sun)));
    }

    void draw(const glm::mat4& clip_from_world) {
        program.use();
        atmosphere.bind(program);
        skybox.draw(program, clip_from_world);
    }

private:
    Program program;
    Skybox skybox;
};
