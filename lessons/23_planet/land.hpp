// The tiles that are in sight, and the drawing of them.
#pragma once

#include "lessons/23_planet/view.hpp"
#include "lessons/23_planet/wet_tiles.hpp"
#include "lessons/planet/tile_stream.hpp"

struct Land {
    using Stream = TileStream<WetMaker, WetTile>;
    Stream stream;

    double surface_metres(const Geodetic& place) const {
        const double level = stream.maker.waters.flood.level_at({place.lon_degrees, place.lat_degrees});
        return std::max(stream.ground_metres(place), level);
    }

    /// Loads what the pose needs, and gives a camera there, or higher if it would be too near the surface.
    GlobeCamera visit(const GlobePose& pose, double least_metres, glm::dvec2 size, const TileLimits& limits) {
        const auto camera = [&] {
            GlobePose lifted = pose;
            lifted.altitude_metres = std::max(pose.altitude_metres, surface_metres(pose.place()) + least_metres);
            return GlobeCamera{lifted, size};
        };
        do {
            stream.update(camera(), limits);
        } while (context.repeatable && stream.loading());
        return camera();
    }

    void draw(Program& program, const View& view, Surface surface) const {
        glEnable(GL_CULL_FACE);
        for (const Stream::Quarter& quarter : stream.chosen) {
            if (!quarter.tile->parts[quarter.index].contains(surface)) continue;
            const TileKey& key = quarter.tile->key;
            program.set("tile_on_map", glm::vec3(key.x, key.y, 1 << key.level));
            quarter.tile->draw(program, quarter.index, surface, view.camera.eye);
        }
        glDisable(GL_CULL_FACE);
    }
};
