// Keeps the sea out of land that lies below it, such as Death Valley. Not required reading.
#pragma once

#include "formats/tiles/inland.hpp"
#include "lessons/planet/tiles/ground.hpp"

/// The course's own heights are negative only at sea, but a server's are in dry basins too. Far from any coast, this
/// undoes the painting of the sea, and lifts the ground to just above it.
inline void drain_basins(Ground& ground, Image& picture, const Image& without_sea) {
    for (int y = 0; y < Ground::samples; ++y) {
        for (int x = 0; x < Ground::samples; ++x) {
            if (picture.at(x, y).a == 255) continue;
            const Geodetic place = ground.key.place_at(glm::dvec2(x - Ground::border, y - Ground::border) / 256.0);
            if (!formats::is_inland({place.lon_degrees, place.lat_degrees})) continue;
            picture.at(x, y) = {glm::u8vec3(without_sea.at(x, y)), 255};
            ground.heights.at(x, y) = std::max(ground.heights.at(x, y), 0.5f);
        }
    }
}
