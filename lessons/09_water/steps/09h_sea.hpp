// The sea, from under the eye to the horizon.
#pragma once

#include "common/runner/options.hpp"
#include "lessons/render/bake.hpp"
#include "lessons/render/grid.hpp"
#include "lessons/render/uniform_block.hpp"

struct Waves {
    float large_height_metres = 0.2f, large_length_metres = 24.0f;
    bool grid = false;
    float small_height_metres = 0.1f, small_length_metres = 5.5f, glossy = 1.0f;
    enum class Method { direct, baked } method = Method::baked;

    void describe(Options& options) {
        options.add("large-height", large_height_metres, {0, 6}, "Of the large waves, in metres");
        options.add("large-length", large_length_metres, {8, 200, true}, "Of the large waves, in metres");
        options.add("grid", grid, "Show the sea as lines");
        options.add("small-height", small_height_metres, {0, 1}, "Of the ripples, in metres");
        options.add("small-length", small_length_metres, {2, 20, true}, "Of the longest ripples, in metres");
        options.add("glossy", glossy, {0, 4}, "The sun's glitter");
        options.choose("method", method, {"direct", "baked"}, "Work out the ripples in every pixel, or look them up");
    }
};

class Sea {
public:
    void load_shaders() {
        ripples = bake_tile("09_water/ripple_tile.frag", 256);
        baked = with_blocks(Program("09_water/steps/09g_sea.vert", "09_water/steps/09h_sea.frag"));
        const Definitions no_tile{"#define DIRECT\n"};
        direct = with_blocks(Program("09_water/steps/09g_sea.vert", "09_water/steps/09h_sea.frag", {}, no_tile));
    }

    /// The taller the waves are beside the eye's own height, the more rows they get.
    void fit_grid(const Waves& waves, float eye_height_metres) {
        const float wanted = 400.0f * waves.large_height_metres / std::max(eye_height_metres, 0.1f);
        const int fitted = std::clamp(static_cast<int>(wanted), by_quality(8, 200), by_quality(40, 200));
        if (fitted == rows) return;
        rows = fitted;
        grid = Mesh(grid_points(rows, rows), {2}, grid_indices(rows, rows));
    }

    void draw(const Waves& waves, const Texture& noise) {
        Program& program = waves.method == Waves::Method::baked ? baked : direct;
        program.use();
        program.set("row_radians", 1.0f / static_cast<float>(rows));  // the grid is about one radian tall
        program.set("large_waves", glm::vec2(waves.large_height_metres, waves.large_length_metres));
        program.set("small_waves", glm::vec2(waves.small_height_metres, waves.small_length_metres));
        program.set("glossy", waves.glossy);
        program.bind("ripple_tile", ripples);
        program.bind("noise_tile", noise);
        grid.draw(waves.grid ? GL_LINES : GL_TRIANGLES);
    }

private:
    int rows = 0;
    Mesh grid;
    Program baked, direct;
    Texture ripples;
};
