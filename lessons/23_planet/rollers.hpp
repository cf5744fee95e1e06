// A disc of moving water round the eye, and soundings of the depth under it.
#pragma once

#include "lessons/23_planet/land.hpp"
#include "lessons/planet/wave_maps.hpp"
#include "lessons/render/grid.hpp"

/// The significant height of a fully developed sea.
inline float wave_height_metres(const SeaWind& wind) {
    return 0.022f * wind.speed * wind.speed;
}

class Rollers {
public:
    bool in_sight() const { return strength > 0.0f; }

    void update(const View& view, const Land& land, const SeaWind& under_eye) {
        const GlobePose& pose = view.camera.pose;
        const double level = land.stream.maker.waters.flood.level_at(pose.lon_lat);
        strength = static_cast<float>(1.0 - glm::smoothstep(50.0, 150.0, pose.altitude_metres - level));
        wind = under_eye;
        if (!in_sight()) return;
        const Region region(pose.lon_lat, 2.0 * radius_metres);
        std::vector<float> depths;
        for (const glm::vec2 point : grid_points(side - 1, side - 1)) {
            const GlobePose there{region.lon_lat_at(glm::dvec2(2.0f * point - 1.0f) * double{radius_metres})};
            const double bed = land.stream.ground_metres(there.place());
            depths.push_back(static_cast<float>(bed > 0.0 ? level - bed : 100.0));
        }
        soundings = Texture(glm::ivec2(side), GL_R16F, depths.data());
    }

    void draw(Program& program, const View& view, const WaveMaps& maps) const {
        maps.bind_shifts(program);
        program.bind("soundings", soundings);
        program.set("eye_axes", glm::mat3(world_from_local(view.camera.pose.place())));
        program.set("heading", static_cast<float>(glm::radians(view.camera.pose.heading_degrees)));
        program.set("radius_metres", radius_metres);
        program.set("ring_count", static_cast<float>(rings));
        program.set("strength", strength);
        program.set("wind_speed", wind.speed);
        program.set("wave_height_metres", wave_height_metres(wind));
        disc.draw();
    }

private:
    static constexpr float radius_metres = 400.0f;
    static constexpr int side = 32;
    int rings = by_quality(64, 320);
    Mesh disc{grid_points(rings, rings), {2}, grid_indices(rings, rings)};
    Texture soundings;
    SeaWind wind;
    float strength = 0.0f;
};
