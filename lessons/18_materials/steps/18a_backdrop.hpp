// Draws the panorama over the whole window.
#pragma once

#include "common/framebuffer.hpp"
#include "lessons/18_materials/steps/18a_conditions.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders(const Definitions& definitions) {
        program = Program("include/skybox.vert", "18_materials/steps/18a_backdrop.frag", {}, definitions);
    }

    void draw(const Frame& frame, Conditions& now, const PanoramaTexture& panorama, const glm::mat4& clip_from_world) {
        bind_window(frame.size);
        glDisable(GL_DEPTH_TEST);
        program.use();
        panorama.bind(program);
        program.set("exposure", std::exp2(now.exposure_stops));
        skybox.draw(program, clip_from_world);
    }

private:
    Program program;
    Skybox skybox;
};
