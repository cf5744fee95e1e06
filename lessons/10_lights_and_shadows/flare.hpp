// The light that the candle scatters inside the camera's lens.
#pragma once

#include "lessons/10_lights_and_shadows/conditions.hpp"
#include "lessons/10_lights_and_shadows/shadows.hpp"

class Flare {
public:
    void load_shaders() { program = Program("10_lights_and_shadows/flare.vert", "10_lights_and_shadows/flare.frag"); }

    void draw(const Frame& frame, const Conditions& now, const CubeShadowMap& flame_map) {
        program.use();
        flame_map.bind(program, "flame_map", DepthReading::four_comparisons);
        program.set("flame_near_far", flame_near_far);
        program.set("flame_position", now.lights.flame_position());
        program.set("eye", glm::vec3(now.camera.eye()));
        program.set("clip_from_world", now.clip_from_world(frame));
        program.set("square_scale", frame.square_scale());
        program.set("flare_colour", 25.0f * now.flare * now.lights.flame_colour(frame.time));
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);
        triangle.draw();
        glDisable(GL_BLEND);
    }

private:
    Program program;
    Mesh triangle = full_screen_triangle();
};
