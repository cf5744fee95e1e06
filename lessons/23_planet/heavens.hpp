// The stars and the Moon, in the axes of the turning Earth.
#pragma once

#include "lessons/23_planet/view.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/planet/bodies.hpp"
#include "lessons/planet/moon.hpp"
#include "lessons/planet/sphere.hpp"
#include "lessons/planet/stars.hpp"

inline glm::dmat3 world_from_sky(Date date) {
    return astro::turn_y(-glm::degrees(sidereal_angle(date)));
}

inline glm::dmat3 world_from_ecliptic(Date date) {
    const glm::dmat3 sky_from_ecliptic = astro::turn_z(glm::degrees(axial_tilt(date)));
    return world_from_sky(date) * sky_from_ecliptic * glm::transpose(astro::j2000_from_date(date));
}

/// In metres.
inline glm::dvec3 moon_from_earth(Date date) {
    return world_from_ecliptic(date) * astro::moon_position_au(date) * (1000.0 * astro::km_per_au);
}

class Heavens {
public:
    void load_shaders() {
        stars.load_shaders();
        program = with_blocks(Program("23_planet/moon.vert", "23_planet/moon.frag"));
    }

    void draw_stars(const View& view, float point_scale) {
        glDisable(GL_DEPTH_TEST);
        stars.draw(view.clip_from_relative * glm::mat4(world_from_sky(view.date)), point_scale, true);
    }

    void draw_moon(const Atmosphere& atmosphere, const View& view) {
        program.use();
        atmosphere.bind(program);
        program.set("clip_from_relative", view.clip_from_relative);
        program.set("centre_from_eye", glm::vec3(moon_from_earth(view.date) - view.camera.eye));
        program.set("world_from_moon",
                    glm::mat3(world_from_ecliptic(view.date) * astro::ecliptic_from_moon(view.date)));
        program.bind("picture", picture);
        glEnable(GL_CULL_FACE);
        sphere.draw();
        glDisable(GL_CULL_FACE);
    }

private:
    Stars stars;
    Program program;
    Mesh sphere = make_sphere(96);
    Texture picture{read_image(find_data("assets/planets/moon.jpg")), GL_SRGB8_ALPHA8, map_sampling};
};
