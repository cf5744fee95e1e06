// Draws lesson 06's Earth in its place among the planets.
#pragma once

#include <optional>

#include "common/mesh.hpp"
#include "lessons/07_solar_system/steps/07i_model_space.hpp"
#include "lessons/planet/earth_look.hpp"
#include "lessons/planet/earth_maps.hpp"

class LivingEarth {
public:
    void load_shaders() {
        rim = Program("07_solar_system/rim.vert", "07_solar_system/rim.frag");
        ground = Program("07_solar_system/body.vert", "07_solar_system/steps/07n_earth.frag");
    }

    void draw(const Viewpoint& view, const Mesh& sphere, float radius_pixels) {
        use_for(rim, view, Earth);
        EarthLook{}.set_air(rim);
        glDisable(GL_DEPTH_TEST);
        sphere.draw();
        glEnable(GL_DEPTH_TEST);

        if (!maps) maps.emplace();
        use_for(ground, view, Earth);
        EarthLook{}.set(ground);
        maps->bind(ground);
        ground.set("pixel_size", 1.0f / radius_pixels);
        sphere.draw();
    }

private:
    std::optional<EarthMaps> maps;
    Program rim, ground;
};
