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
        made_seconds.reset();
    }

    void update(const View& view, const Flood& flood, const SeaWind& wind) {
        above_water = view.camera.pose.altitude_metres - flood.level_at(view.camera.pose.lon_lat);
        if (nearness(view) == 0.0f || good_enough(view, wind)) return;
        maps.update(foam.over(waves, wind, view.seconds));
        made_seconds = view.seconds;
        made_wind_speed = wind.speed;
    }

    void bind(Program& program, const View& view) const {
        const GlobePose anchor{20.0 * glm::round(view.camera.pose.lon_lat / 20.0)};
        const glm::dmat3 axes = world_from_local(anchor.place());
        const glm::dvec3 origin = (view.camera.eye - world_from_geodetic(anchor.place())) * axes;
        maps.bind(program, {origin.x, origin.z});
        maps.bind_slopes(program);
        foam.bind(program);
        program.set("anchor_axes", glm::mat3(axes));
        program.set("above_water", static_cast<float>(above_water));
        program.set("surf_seconds", static_cast<float>(std::fmod(view.seconds, 1000.0)));
    }

private:
    /// The maps will do until the waves have moved by a pixel, or the wind has changed.
    bool good_enough(const View& view, const SeaWind& wind) const {
        constexpr double wave_speed = 20.0, longest_seconds = 0.25;
        const double seconds = std::min(above_water / view.camera.focal_pixels / wave_speed, longest_seconds);
        return made_seconds && std::abs(view.seconds - *made_seconds) < seconds &&
               std::abs(wind.speed - made_wind_speed) < 0.1f;
    }

    double above_water = 0.0;
    std::optional<double> made_seconds;
    float made_wind_speed = 0.0f;
};
