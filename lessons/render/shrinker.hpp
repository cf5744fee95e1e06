// Makes a smaller copy of a picture, with no infinity or NaN in it. Step 17d builds this.
#pragma once

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

class Shrinker {
public:
    explicit Shrinker(int times_smaller) : block(times_smaller) {}

    void load_shaders() {
        const Definitions definitions{"#define BLOCK " + std::to_string(block) + "\n"};
        program = Program("include/full_screen.vert", "include/shrink.frag", {}, definitions);
    }

    const Texture& shrink(const Texture& source) {
        fit_float_target(copy, (source.size() + block - 1) / block);
        copy.bind();
        program.use();
        program.bind("source", source);
        cover_viewport(triangle);
        return copy.colour;
    }

    const int block;

private:
    Framebuffer copy;
    Program program;
    Mesh triangle = full_screen_triangle();
};
