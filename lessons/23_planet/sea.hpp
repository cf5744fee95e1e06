// Lesson 22's waves, laid on the globe.
#pragma once

#include "lessons/23_planet/view.hpp"
#include "lessons/23_planet/waters.hpp"
#include "lessons/planet/sea_foam.hpp"
#include "lessons/planet/wave_maps.hpp"

/// 1 near the ground, and 0 from so high that neither waves nor single clouds' shadows can be seen.
inline float nearness(const View& view) {
    return static_cast<float>(1.0 - glm::smoothstep(100e3, 300e3, view.camera.pose.altitude_metres));
}

class Sea {
    WaveField waves;
    SeaFoam foam{waves.side};

public:
    WaveMaps maps{waves.side};

    void load_shaders() {
        waves.load_shaders();
        foam.load_shaders();
        maps.load_shaders();
    }

    void update(const View& view, const SeaWind& wind) {
        if (nearness(view) > 0.0f) maps.update(foam.over(waves, wind, view.seconds));
    }

    void bind(Program& program, const View& view, const Flood& flood) const {
        const GlobePose& pose = view.camera.pose;
        const GlobePose anchor{20.0 * glm::round(pose.lon_lat / 20.0)};
        const glm::dmat3 axes = world_from_local(anchor.place());
        const glm::dvec3 origin = (view.camera.eye - world_from_geodetic(anchor.place())) * axes;
        maps.bind(program, {origin.x, origin.z});
        maps.bind_slopes(program);
        foam.bind(program);
        program.set("anchor_axes", glm::mat3(axes));
        program.set("above_water", static_cast<float>(pose.altitude_metres - flood.level_at(pose.lon_lat)));
        program.set("nearness", nearness(view));
        program.set("surf_seconds", static_cast<float>(std::fmod(view.seconds, 1000.0)));
    }
};
