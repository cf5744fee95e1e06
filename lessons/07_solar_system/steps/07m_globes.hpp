// Draws the Sun, a planet or the Moon: one ball, with a map for each.
#pragma once

#include "common/files.hpp"
#include "lessons/07_solar_system/disc.hpp"
#include "lessons/07_solar_system/steps/07i_model_space.hpp"
#include "lessons/07_solar_system/steps/07m_rings.hpp"
#include "lessons/planet/sphere.hpp"

class Globes {
public:
    void load_shaders() {
        planet = Program("07_solar_system/body.vert", "07_solar_system/planet.frag");
        sun = Program("07_solar_system/body.vert", "07_solar_system/sun.frag");
        saturn = Program("07_solar_system/body.vert", "07_solar_system/saturn.frag");
    }

    void draw(const Viewpoint& view, Body body, const Rings& rings) {
        const float radius_pixels = disc_of(view, body).radius;
        if (radius_pixels < 0.7f || !may_show(view, body)) return;
        const Mesh& sphere = radius_pixels < 60.0f ? coarse_sphere : fine_sphere;
        const Texture& map = map_of(body);  // first, since making a texture disturbs what is bound

        Program& program = program_for(body);
        use_for(program, view, body);
        if (body != Sun) program.set("closeness", view.pose.closeness);
        program.set("pixel_size", 1.0f / radius_pixels);
        if (body == Saturn) rings.bind(program);
        program.bind("map", map);
        sphere.draw();
    }

private:
    Program& program_for(Body body) {
        if (body == Saturn) return saturn;
        return body == Sun ? sun : planet;
    }

    /// Read from its file when it is first wanted.
    const Texture& map_of(Body body) {
        if (maps[body] == 0) {
            maps[body] = Texture(read_image(find_data(looks(body).map)), GL_SRGB8_ALPHA8, map_sampling);
        }
        return maps[body];
    }

    std::array<Texture, all_bodies.size()> maps;
    Mesh coarse_sphere = make_sphere(32), fine_sphere = make_sphere(112);
    Program planet, sun, saturn;
};
