// Tiles as plain coloured squares, for the steps, and the colours and legend that the finished lesson shares.
#pragma once

#include <set>

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/runner/overlay.hpp"
#include "lessons/14_tiled_globe/view.hpp"

/// An sRGB colour that tells a level from those near it.
glm::vec3 level_colour(int level);

/// A swatch for each of the levels, and a line of words above them.
void draw_legend(const Frame& frame, Overlay& overlay, const std::set<int>& levels, const std::string& words);

/// A grid of so many columns and rows, whose vertices run from (0, 0) to (1, 1).
std::vector<glm::vec2> unit_grid(int columns, int rows);

class Squares {
public:
    Squares();
    void load_shaders() { program = Program("14_tiled_globe/square.vert", "14_tiled_globe/square.frag"); }

    /// Clears the frame, and draws the tiles over a dim globe.
    void draw(const View& view, const std::vector<TileId>& tiles);

private:
    void draw_square(const TileId& tile, glm::vec3 colour);

    Mesh grid;
    Program program;
};
