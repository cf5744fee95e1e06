// The glow of the air, and the stars beyond it.
#pragma once

#include "lessons/14_tiled_globe/sun.hpp"
#include "lessons/planet/stars.hpp"
#include "lessons/render/grid.hpp"

class Sky {
public:
    void load_shaders() {
        program = Program("14_tiled_globe/sky.vert", "14_tiled_globe/sky.frag");
        stars.load_shaders();
    }

    /// After the ground, so that only the pixels which that has left are worked out.
    void draw(const Frame& frame, const GlobeCamera& camera, double sun_bearing, double sun_height) {
        glDisable(GL_CULL_FACE);
        glDepthFunc(GL_LEQUAL);
        program.use();
        program.set("clip_from_relative", camera.clip_from_relative(1.0));
        program.set("world_from_local", glm::mat3(world_from_local(camera.pose.place())));
        set_daylight(program, camera, sun_bearing, sun_height);
        rings.draw();
        if (camera.pose.altitude_metres > 30e3) stars.draw(camera.clip_from_relative(1.0), frame.pixel_ratio);
        glDepthFunc(GL_LESS);
    }

private:
    Mesh rings{grid_points(128, 32), {2}, grid_indices(128, 32)};
    Program program;
    Stars stars;
};
