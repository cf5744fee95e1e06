// A first view of a user's map. Not required reading.
#pragma once

#include "lessons/planet/globe_camera.hpp"
#include "lessons/planet/tiles/maker.hpp"

/// Straight down, from high enough above the ground to see it all.
inline GlobePose pose_over(const formats::TileMap& map) {
    GlobePose over{map.middle_lon_lat()};
    const TileMaker maker{{.invent = false}};
    std::shared_ptr<const Ground> ground;
    for (TileKey key = TileKey::over(over.place(), 0); maker.pyramid.has(key.level, key.x, key.y);
         key = TileKey::over(over.place(), key.level + 1)) {
        ground = maker.make(key, ground.get()).ground;
    }
    over.altitude_metres = std::min(1.6 * wgs84_radius_metres * glm::radians(map.span_degrees()), 14e6);
    if (ground) over.altitude_metres += ground->surface_metres(ground->key.uv_of(over.place()));
    return over;
}
