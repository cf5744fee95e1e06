// Draws the panorama over the whole film.
#pragma once

#include "lessons/18_materials/conditions.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders() {
        program = Program("include/skybox.vert", "18_materials/backdrop.frag");
        stretch = Program("include/full_screen.vert", "include/stretch.frag");
    }

    void draw(const Frame& frame, Conditions& now, const PanoramaTexture& panorama, const glm::mat4& clip_from_world,
              Film& film) {
        const double detail_degrees = std::max<double>(180.0 / panorama.texels().size().y, 0.7 * now.blur_degrees);
        const double rows = by_quality(2.0, 8.0) * now.camera.pose().field_of_view_degrees / detail_degrees;
        fit_float_target(coarse,
                         glm::ceil(glm::dvec2(frame.size) * std::min(std::max(rows, 32.0) / frame.size.y, 1.0)));
        coarse.bind();
        glDisable(GL_DEPTH_TEST);
        program.use();
        panorama.bind(program);
        program.set("exposure", now.exposure());
        program.set("blur", glm::radians(now.blur_degrees));
        program.set("taps", now.blur_degrees > 0.0f ? by_quality(16, 64) : 1);
        skybox.draw(program, clip_from_world);
        film.bind(frame, Film::scale_for(frame, 480));
        stretch.use();
        stretch.bind("picture", coarse.colour);
        cover_viewport(triangle);
    }

private:
    Program program;
    Skybox skybox;
    Framebuffer coarse;
    Program stretch;
    Mesh triangle = full_screen_triangle();
};
