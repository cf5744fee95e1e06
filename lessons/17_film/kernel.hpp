// Four kernels, and a pass that applies one to a picture.
#pragma once

#include <array>

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

/// Each is three rows of three, from the top left.
inline const std::array<glm::mat3, 4> kernels{
    glm::mat3(0, 0, 0, 0, 1, 0, 0, 0, 0),
    glm::mat3(1, 2, 1, 2, 4, 2, 1, 2, 1) / 16.0f,
    glm::mat3(0, -1, 0, -1, 5, -1, 0, -1, 0),
    glm::mat3(-1, -1, -1, -1, 8, -1, -1, -1, -1),
};

class Filter {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "17_film/kernel.frag"); }

    const Texture& apply(const Texture& source, const glm::mat3& kernel) {
        fit_float_target(result, source.size());
        result.bind();
        program.use();
        program.bind("source", source);
        program.set("kernel", kernel);
        cover_viewport(triangle);
        return result.colour;
    }

private:
    Framebuffer result;
    Program program;
    Mesh triangle = full_screen_triangle();
};
