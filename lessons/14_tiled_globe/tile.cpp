#include "lessons/14_tiled_globe/tile.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

bool TileId::covers(const Geodetic& place) const {
    const glm::dvec2 from_middle = glm::abs(uv_of(place) - 0.5);
    return std::max(from_middle.x, from_middle.y) <= 0.5;
}

TileId TileId::child_over(const Geodetic& place) const {
    const glm::dvec2 uv = uv_of(place);
    return child((uv.x < 0.5 ? 0 : 1) + (uv.y < 0.5 ? 0 : 2));
}

double cell_metres(const TileId& tile) {
    return wgs84_radius_metres * glm::radians(tile.side_degrees()) / tile_cells;
}

double error_metres(const TileId& tile) {
    const double narrowing = std::cos(glm::radians(tile.place_at({0.5, 0.5}).lat_degrees));
    return cell_metres(tile) * std::min(1.0, std::sqrt(2.0 * narrowing));
}

Bounds::Bounds(const TileId& tile, double lowest_metres, double highest_metres)
    : axes(ecef_from_enu_axes(tile.place_at({0.5, 0.5}))), top_metres(highest_metres) {
    // The ground bulges furthest at the corners, at the middles of the sides and at the centre.
    glm::dvec3 least(std::numeric_limits<double>::infinity()), most = -least;
    for (const double u : {0.0, 0.5, 1.0}) {
        for (const double v : {0.0, 0.5, 1.0}) {
            for (const double height : {lowest_metres, highest_metres}) {
                const glm::dvec3 along_axes = ecef_from_geodetic(tile.place_at({u, v}, height)) * axes;
                least = glm::min(least, along_axes);
                most = glm::max(most, along_axes);
            }
        }
    }
    centre = axes * (0.5 * (least + most));
    half_size = 0.5 * (most - least);
}

double Bounds::distance_from(const glm::dvec3& point) const {
    return glm::length(glm::max(glm::abs((point - centre) * axes) - half_size, 0.0));
}
