// The fast Fourier transform, in fragment shaders: from the arrows of waves to their sum. Step 22c builds this.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

/// Works on a column of squares, each by itself. A texel is two complex numbers.
class Fft {
public:
    /// `side` must be a power of two.
    Fft(int side, int squares)
        : latest({side, side * squares}, GL_RGBA32F, GL_NONE, {GL_NEAREST}),
          spare(latest.size(), GL_RGBA32F, GL_NONE, {GL_NEAREST}) {}

    void load_shaders() { program = Program("include/full_screen.vert", "include/fft.frag"); }

    /// Sends drawing to the transform's input.
    void bind() const {
        latest.bind();
        glDisable(GL_BLEND);
    }

    /// Texel x of the result is the sum, over every texel n of the input, of n's arrow turned by dot(n, x) / side
    /// turns.
    const Texture& transform() {
        const int side = latest.size().x;
        program.use();
        program.set("side", side);
        for (const glm::ivec2 axis : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
            program.set("axis", axis);
            for (int span = 2; span <= side; span *= 2) {
                spare.bind();
                program.set("span", span);
                program.bind("halves", latest.colour);
                triangle.draw();
                std::swap(latest, spare);
            }
        }
        return latest.colour;
    }

private:
    Framebuffer latest, spare;
    Program program;
    Mesh triangle = full_screen_triangle();
};
