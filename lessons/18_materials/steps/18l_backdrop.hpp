// Draws the panorama over the whole film.
#pragma once

#include "lessons/18_materials/steps/18l_conditions.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders() { program = Program("include/skybox.vert", "18_materials/steps/18a_backdrop.frag"); }

    void draw(const Frame& frame, Conditions& now, const PanoramaTexture& panorama, const glm::mat4& clip_from_world,
              Film& film) {
        film.bind(frame, Film::scale_for(frame, 480));
        glDisable(GL_DEPTH_TEST);
        program.use();
        panorama.bind(program);
        program.set("exposure", now.exposure());
        skybox.draw(program, clip_from_world);
    }

private:
    Program program;
    Skybox skybox;
};
