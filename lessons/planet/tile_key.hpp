// The quadtree's addresses, and the piece of the Earth that each one names. Step 14a builds this.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>

#include "lessons/planet/geodesy.hpp"

/// Level 0 has two tiles, the western and eastern hemispheres. Columns count east from 180°W, and rows south.
struct TileKey {
    static constexpr int cells = 256;  ///< across a tile, each one texel of its picture
    int level = 0, x = 0, y = 0;

    /// Quarters 0 to 3 are north-west, north-east, south-west and south-east.
    TileKey child(int quarter) const { return {level + 1, 2 * x + quarter % 2, 2 * y + quarter / 2}; }
    double side_degrees() const { return 180.0 / (1 << level); }
    auto operator<=>(const TileKey&) const = default;  // NOLINT(modernize-use-nullptr)

    /// `uv` runs from (0, 0) at the north-west corner to (1, 1) at the south-east.
    Geodetic place_at(glm::dvec2 uv, double height_metres = 0.0) const {
        return {(x + uv.x) * side_degrees() - 180.0, 90.0 - (y + uv.y) * side_degrees(), height_metres};
    }
    glm::dvec2 uv_of(const Geodetic& place) const {
        return glm::dvec2(place.lon_degrees + 180.0, 90.0 - place.lat_degrees) / side_degrees() - glm::dvec2(x, y);
    }

    /// The length of a cell from north to south, and its width as a share of that.
    double cell_metres() const { return wgs84_radius_metres * glm::radians(side_degrees()) / cells; }
    double narrowing(double v) const { return std::cos(glm::radians(place_at({0.0, v}).lat_degrees)); }
    /// The size of the smallest thing that the tile can show.
    double error_metres() const { return cell_metres() * std::min(1.0, std::sqrt(2.0 * narrowing(0.5))); }

    /// The tile of a level that a place lies in.
    static TileKey over(const Geodetic& place, int level) {
        const glm::ivec2 index(TileKey{level}.uv_of(place));
        return {level, std::min(index.x, (2 << level) - 1), std::min(index.y, (1 << level) - 1)};
    }
};

constexpr std::array<TileKey, 2> root_keys{{{0, 0, 0}, {0, 1, 0}}};

/// A box that holds a tile's ground, lying level at the tile's middle.
struct TileBox {
    glm::dmat3 axes{1.0};  ///< east, up and south
    glm::dvec3 centre{0.0}, half_size{0.0};
    double top_metres = 0.0;

    TileBox() = default;
    TileBox(const TileKey& key, double lowest_metres, double highest_metres)
        : axes(world_from_local(key.place_at({0.5, 0.5}))), top_metres(highest_metres) {
        glm::dvec3 least(1e9), most(-1e9);
        for (const double u : {0.0, 0.5, 1.0}) {
            for (const double v : {0.0, 0.5, 1.0}) {
                for (const double height : {lowest_metres, highest_metres}) {
                    const glm::dvec3 along_axes = world_from_geodetic(key.place_at({u, v}, height)) * axes;
                    least = glm::min(least, along_axes);
                    most = glm::max(most, along_axes);
                }
            }
        }
        centre = axes * (0.5 * (least + most));
        half_size = 0.5 * (most - least);
    }

    /// To the nearest point of the box. It is never less than a millimetre, so it is safe to divide by.
    double distance_from(const glm::dvec3& point) const {
        const glm::dvec3 outside = glm::max(glm::abs((point - centre) * axes) - half_size, 0.0);
        return std::max(glm::length(outside), 0.001);
    }
};
