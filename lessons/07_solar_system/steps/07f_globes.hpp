// Draws the Sun, a planet or the Moon: one ball, with a map for each.
#pragma once

#include "common/files.hpp"
#include "common/program.hpp"
#include "lessons/07_solar_system/steps/07f_disc.hpp"
#include "lessons/planet/sphere.hpp"

class Globes {
public:
    void load_shaders() {
        planet = Program("07_solar_system/steps/07f_body.vert", "07_solar_system/steps/07d_planet.frag");
    }

    void draw(const Viewpoint& view, Body body) {
        const float radius_pixels = disc_of(view, body).radius;
        if (radius_pixels < 0.7f || !may_show(view, body)) return;
        const Mesh& sphere = radius_pixels < 60.0f ? coarse_sphere : fine_sphere;
        const Texture& map = map_of(body);  // first, since making a texture disturbs what is bound

        Program& program = planet;
        program.use();
        program.set("clip_from_model", view.clip_from_model(body));
        program.set("squash", glm::vec3(1.0, 1.0 - facts(body).flattening, 1.0));
        program.bind("map", map);
        sphere.draw();
    }

private:
    /// Read from its file when it is first wanted.
    const Texture& map_of(Body body) {
        if (maps[body] == 0) {
            maps[body] = Texture(read_image(find_data(looks(body).map)), GL_SRGB8_ALPHA8, map_sampling);
        }
        return maps[body];
    }

    std::array<Texture, all_bodies.size()> maps;
    Mesh coarse_sphere = make_sphere(32), fine_sphere = make_sphere(112);
    Program planet;
};
