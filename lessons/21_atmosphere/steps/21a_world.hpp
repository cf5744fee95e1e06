// Everything in the picture, in the order in which it is drawn.
#pragma once

#include "lessons/21_atmosphere/steps/21a_conditions.hpp"
#include "lessons/21_atmosphere/steps/21a_tables.hpp"
#include "lessons/render/film.hpp"

class World {
public:
    explicit World(const Conditions& chosen) : now(chosen), film(chosen.film) {}

    void load_shaders() {
        sky = with_blocks(Program("include/skybox.vert", "21_atmosphere/steps/21a_sky.frag"));
        film.load_shaders();
    }

    void draw(const Frame& frame) {
        const Air air;
        const glm::dvec3 to_sun = direction_at(now.sun.x, now.sun.y);
        tables.prepare(air, view_from_altitude(air, now.eye.altitude_metres, to_sun));
        film.bind(frame, Film::scale_for(frame, 504));
        draw_sky(frame);
        film.show(frame);
    }

private:
    void draw_sky(const Frame& frame) {
        sky.use();
        sky.set("direction_from_screen", now.eye.direction_from_screen(frame));
        triangle.draw();
    }

    const Conditions& now;
    Film film;
    Tables tables;
    Program sky;
    Mesh triangle = full_screen_triangle();
};
