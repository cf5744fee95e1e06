// The sea, from under the eye to the horizon.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/render/grid.hpp"
#include "lessons/render/uniform_block.hpp"

struct Waves {
    float large_height_metres = 0.2f, large_length_metres = 24.0f;
    bool grid = false;

    void describe(Options& options) {
        options.add("large-height", large_height_metres, {0, 6}, "Of the large waves, in metres");
        options.add("large-length", large_length_metres, {8, 200, true}, "Of the large waves, in metres");
        options.add("grid", grid, "Show the sea as lines");
    }
};

class Sea {
public:
    void load_shaders() {
        program = with_blocks(Program("09_water/steps/09g_sea.vert", "09_water/steps/09g_sea.frag"));
    }

    /// The taller the waves are beside the eye's own height, the more rows they get.
    void fit_grid(const Waves& waves, float eye_height_metres) {
        const float wanted = 400.0f * waves.large_height_metres / std::max(eye_height_metres, 0.1f);
        const int fitted = std::clamp(static_cast<int>(wanted), by_quality(8, 200), by_quality(40, 200));
        if (fitted == rows) return;
        rows = fitted;
        grid = Mesh(grid_points(rows, rows), {2}, grid_indices(rows, rows));
    }

    void draw(const Waves& waves) {
        program.use();
        program.set("row_radians", 1.0f / static_cast<float>(rows));  // the grid is about one radian tall
        program.set("large_waves", glm::vec2(waves.large_height_metres, waves.large_length_metres));
        grid.draw(waves.grid ? GL_LINES : GL_TRIANGLES);
    }

private:
    int rows = 0;
    Mesh grid;
    Program program;
};
