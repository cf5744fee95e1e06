// Everything in the picture, in the order in which it is drawn.
#pragma once

#include "lessons/21_atmosphere/steps/21j_conditions.hpp"
#include "lessons/21_atmosphere/steps/21j_land.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/planet/geodesy.hpp"
#include "lessons/planet/mars_air.hpp"
#include "lessons/render/film.hpp"

class World {
public:
    explicit World(const Conditions& chosen) : now(chosen), film(chosen.film) {}

    void load_shaders() {
        sky = with_blocks(Program("21_atmosphere/sky.vert", "21_atmosphere/sky.frag"));
        tables.load_shaders();
        land.load_shaders();
        film.load_shaders();
    }

    void draw(const Frame& frame) {
        const Air air = chosen_air();
        const glm::dvec3 to_sun = direction_at(now.sun.x, now.sun.y);
        const glm::dmat3 place = world_from_local({.lon_degrees = 10.0, .lat_degrees = 46.5});
        tables.prepare(air, view_from_altitude(air, now.eye.altitude_metres, to_sun, place));
        film.bind(frame, Film::scale_for(frame, 504));
        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        draw_land(frame);
        draw_sky(frame);
        film.show(frame);
    }

private:
    Air chosen_air() const {
        Air air = now.planet == Planet::mars ? mars_air : Air();
        air.dust_scattering *= now.dust;
        air.dust_extinction *= now.dust;
        return air;
    }

    void draw_land(const Frame& frame) {
        land.program.use();
        tables.bind(land.program);
        land.draw(frame, now.eye, now.planet == Planet::mars);
    }

    void draw_sky(const Frame& frame) {
        glDepthFunc(GL_LEQUAL);
        sky.use();
        sky.set("direction_from_screen", now.eye.direction_from_screen(frame));
        tables.bind(sky);
        triangle.draw();
        glDepthFunc(GL_LESS);
    }

    const Conditions& now;
    Film film;
    Atmosphere tables;
    Land land;
    Program sky;
    Mesh triangle = full_screen_triangle();
};
