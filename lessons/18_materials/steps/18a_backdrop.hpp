// Draws the panorama over the whole film.
#pragma once

#include "lessons/render/film.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders() { program = Program("include/skybox.vert", "18_materials/steps/18a_backdrop.frag"); }

    void draw(const Frame& frame, Film& film, const PanoramaTexture& panorama, const glm::mat4& clip_from_world,
              float exposure) {
        film.bind(frame, Film::scale_for(frame, 480));
        glDisable(GL_DEPTH_TEST);
        program.use();
        panorama.bind(program);
        program.set("exposure", exposure);
        skybox.draw(program, clip_from_world);
    }

private:
    Program program;
    Skybox skybox;
};
