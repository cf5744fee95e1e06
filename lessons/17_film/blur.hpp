// A Gaussian blur, done the slow way or the quick way.
#pragma once

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

class Blur {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "17_film/blur.frag"); }

    const Texture& in_one_pass(const Texture& source, float sigma) { return pass(source, result, sigma, {1, 1}); }

    const Texture& in_two_passes(const Texture& source, float sigma) {
        const Texture& smeared = pass(source, halfway, sigma, {1, 0});
        return pass(smeared, result, sigma, {0, 1});
    }

private:
    const Texture& pass(const Texture& from, Framebuffer& to, float sigma, glm::ivec2 axes) {
        fit_float_target(to, from.size());
        to.bind();
        program.use();
        program.bind("source", from);
        program.set("sigma", sigma);
        program.set("reach", axes * static_cast<int>(std::ceil(4.0f * sigma)));
        cover_viewport(triangle);
        return to.colour;
    }

    Framebuffer halfway, result;
    Program program;
    Mesh triangle = full_screen_triangle();
};
