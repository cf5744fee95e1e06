// The quadtree's addresses, and the piece of the Earth that each one names. No OpenGL here.
#pragma once

#include <array>
#include <compare>
#include <string>

#include "lessons/planet/geodesy.hpp"

/// Level 0 has two tiles, the western and eastern hemispheres. Columns count east from 180°W, and rows south.
struct TileId {
    int level = 0, x = 0, y = 0;

    /// Quarters 0 to 3 are north-west, north-east, south-west and south-east.
    TileId child(int quarter) const { return {level + 1, 2 * x + quarter % 2, 2 * y + quarter / 2}; }
    double side_degrees() const { return 180.0 / (1 << level); }

    /// `uv` runs from (0, 0) at the north-west corner to (1, 1) at the south-east.
    Geodetic place_at(glm::dvec2 uv, double height_metres = 0.0) const {
        return {(x + uv.x) * side_degrees() - 180.0, 90.0 - (y + uv.y) * side_degrees(), height_metres};
    }
    glm::dvec2 uv_of(const Geodetic& place) const {
        return glm::dvec2(place.lon_degrees + 180.0, 90.0 - place.lat_degrees) / side_degrees() - glm::dvec2(x, y);
    }

    bool covers(const Geodetic& place) const;
    TileId child_over(const Geodetic& place) const;
    std::string path() const { return std::to_string(level) + "/" + std::to_string(x) + "/" + std::to_string(y); }
    auto operator<=>(const TileId&) const = default;  // NOLINT(modernize-use-nullptr): a false alarm
};

constexpr std::array<TileId, 2> root_tiles{{{0, 0, 0}, {0, 1, 0}}};

inline TileId root_over(const Geodetic& place) {
    return root_tiles[place.lon_degrees < 0.0 ? 0 : 1];
}

/// A tile is this many cells across, each one texel of its picture.
constexpr int tile_cells = 256;

/// The length of one cell from north to south.
double cell_metres(const TileId& tile);

/// The size of the smallest thing that the tile can show. It is less near the poles, where cells are narrow.
double error_metres(const TileId& tile);

/// A box that holds a tile's ground, lying level at the tile's middle.
struct Bounds {
    glm::dvec3 centre{0.0}, half_size{0.0};
    glm::dmat3 axes{1.0};  ///< east, north and up
    double top_metres = 0.0;

    Bounds() = default;
    Bounds(const TileId& tile, double lowest_metres, double highest_metres);

    /// To the nearest point of the box; 0 from inside it.
    double distance_from(const glm::dvec3& point) const;
    /// How far the box reaches from its centre in a direction.
    double reach(const glm::dvec3& direction) const { return glm::dot(glm::abs(direction * axes), half_size); }
};
