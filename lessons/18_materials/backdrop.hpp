// Draws the panorama over the whole film.
#pragma once

#include "lessons/render/film.hpp"
#include "lessons/render/panorama_texture.hpp"
#include "lessons/render/skybox.hpp"

class Backdrop {
public:
    void load_shaders() {
        sharp = program_with(1);
        blurred = program_with(by_quality(16, 64));
        stretch = Program("include/full_screen.vert", "include/stretch.frag");
    }

    void focus(float blur, double field_of_view) {
        blur_degrees = blur;
        field_of_view_degrees = field_of_view;
    }

    void draw(const Frame& frame, Film& film, const PanoramaTexture& panorama, const glm::mat4& clip_from_world,
              float exposure) {
        const double detail_degrees = std::max<double>(180.0 / panorama.texels().size().y, 0.7 * blur_degrees);
        const double rows = by_quality(2.0, 8.0) * field_of_view_degrees / detail_degrees;
        fit_float_target(coarse,
                         glm::ceil(glm::dvec2(frame.size) * std::min(std::max(rows, 32.0) / frame.size.y, 1.0)));
        coarse.bind();
        glDisable(GL_DEPTH_TEST);
        Program& program = blur_degrees > 0.0f ? blurred : sharp;
        program.use();
        panorama.bind(program);
        program.set("exposure", exposure);
        if (blur_degrees > 0.0f) program.set("blur", glm::radians(blur_degrees));
        skybox.draw(program, clip_from_world);
        film.bind(frame, Film::scale_for(frame, 480));
        stretch.use();
        stretch.bind("picture", coarse.colour);
        cover_viewport(triangle);
    }

private:
    static Program program_with(int taps) {
        const Definitions count{"#define TAPS " + std::to_string(taps) + "\n"};
        return {"include/skybox.vert", "18_materials/backdrop.frag", {}, count};
    }

    float blur_degrees = 0.0f;
    double field_of_view_degrees = 0.0;
    Program sharp, blurred;
    Skybox skybox;
    Framebuffer coarse;
    Program stretch;
    Mesh triangle = full_screen_triangle();
};
