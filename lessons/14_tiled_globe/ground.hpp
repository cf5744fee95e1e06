// One tile's heights and colours, and how a child's are made from its parent's. No OpenGL here.
#pragma once

#include "common/image.hpp"
#include "lessons/14_tiled_globe/tile.hpp"
#include "lessons/planet/terrain.hpp"

/// Samples stand on the cells' corners, and run a little past each edge. Neighbours therefore share the samples along
/// their seam, and can work out the same slopes and the same children there without seeing each other.
constexpr int tile_border = 3;
constexpr int tile_samples = tile_cells + 1 + 2 * tile_border;

struct Ground {
    HeightGrid heights{glm::ivec2(tile_samples)};  ///< negative at sea
    /// Those of the land. Alpha is a grain, about 128, that gains finer specks at each level.
    Image colours{glm::ivec2(tile_samples), glm::u8vec4(128)};

    /// The height of the land, or 0 at sea.
    double surface_metres(glm::dvec2 uv) const {
        return std::max(heights.bilinear(uv * double{tile_cells} + double{tile_border}), 0.0f);
    }
};

/// The child's quarter of its parent, smoothly enlarged. With `gullies`, the noise that make_tiles.py writes, it also
/// gets invented detail as fine as its own cells.
Ground enlarged(const Ground& parent, const TileId& child, const Image* gullies);

/// Blends in a tile's two files, whose form make_tiles.py gives.
void add_survey(Ground& ground, const Image& colours, const Image& heights);

/// Every column of samples meets at the South Pole, and would bring a height of its own. This gives them all one.
void level_the_pole(Ground& ground, const TileId& tile);

/// What the shader reads.
struct Paint {
    Image colours{glm::ivec2(tile_samples)};  ///< sRGB; alpha is 0 on water and 255 on land
    std::vector<glm::u8vec2> normals;         ///< their east and north parts, with 128 for 0
};

/// Paints the sea and, if `invent` is set, woods, rock and snow.
Paint painted(const Ground& ground, const TileId& tile, bool invent);
