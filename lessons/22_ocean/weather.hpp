// Lesson 21's clouds, and a small picture of the whole sky for the sea to mirror.
#pragma once

#include <tuple>

#include "lessons/22_ocean/lookout.hpp"
#include "lessons/planet/cloud_layer.hpp"
#include "lessons/render/cube_map.hpp"

/// A gale fills the air with salt and spray.
inline Air with_spray(Air air, float wind_speed) {
    const float thicker = 1.0f + std::pow(wind_speed / 19.0f, 8.0f);
    air.dust_scattering = thicker * Air().dust_scattering;
    air.dust_extinction = thicker * Air().dust_extinction;
    return air;
}

class Weather {
public:
    Weather() { field.heights_km = {1.2f, 2.8f}; }

    void load_shaders() {
        field.load_shaders();
        layer.load_shaders();
        program = with_blocks(Program("include/skybox.vert", "22_ocean/surroundings.frag"));
        painted_for.reset();
    }

    void prepare(const Atmosphere& atmosphere, const Lookout& lookout, float amount, float wind_speed) {
        field.amount = amount;
        const Causes wanted{lookout.sun, lookout.altitude_metres, amount, wind_speed};
        if (std::exchange(painted_for, wanted) == wanted) return;
        program.use();
        atmosphere.bind(program);
        field.bind(program);
        program.set("cloud_stride", 0.05f);
        program.set("cloud_lightings", 2);
        program.set("cloud_sun_steps", 3);
        surroundings.paint(program);
        surroundings.make_mipmaps();
    }

    void bind(Program& reader) const {
        field.bind(reader);
        surroundings.bind(reader, "surroundings");
    }

    void draw(const Atmosphere& atmosphere, const Texture& depth, const glm::mat4& clip_from_world) {
        if (field.amount > 0.0f) layer.draw(atmosphere, field, depth, clip_from_world);
    }

private:
    using Causes = std::tuple<glm::dvec2, double, float, float>;

    CloudField field;
    CloudLayer layer;
    CubeMap surroundings{64, GL_RGBA16F, 7};
    std::optional<Causes> painted_for;
    Program program;
};
