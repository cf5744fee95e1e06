// The mean of all the samples so far, for each pixel.
#pragma once

#include "common/program.hpp"
#include "lessons/render/float_target.hpp"

class Accumulator {
public:
    static constexpr int most_samples = 65536;

    void restart(glm::ivec2 size) {
        fit_float_target(done, size, GL_RGBA32F);
        fit_float_target(next, size, GL_RGBA32F);
        count = 0;
        row = 0;
    }

    /// Gives one more sample to so many rows, going round the picture as often as that takes.
    void add_rows(Program& program, int rows) {
        const glm::ivec2 size = done.size();
        while (rows > 0 && count < most_samples) {
            const int band = std::min({rows, size.y - row, std::max(pixels_in_a_draw / size.x, 1)});
            next.bind();
            glViewport(0, row, size.x, band);
            program.bind("mean_so_far", done.colour);
            program.set("sample_number", count);
            cover_viewport(triangle);
            glFlush();  // a driver resets the GPU if one batch of work takes it a few seconds
            rows -= band;
            row = (row + band) % size.y;
            if (row == 0) {
                std::swap(done, next);
                ++count;
            }
        }
    }

    const Texture& mean() const { return done.colour; }
    int samples() const { return count; }

private:
    static constexpr int pixels_in_a_draw = 1 << 19;
    Framebuffer done, next;
    int count = 0, row = 0;
    Mesh triangle = full_screen_triangle();
};
