// One frame of the planet: what is got ready, and in what order the layers are drawn.
#pragma once

#include "lessons/23_planet/steps/23a_conditions.hpp"
#include "lessons/23_planet/steps/23a_land.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/render/film.hpp"

class World {
public:
    explicit World(const Conditions& chosen, const OwnMaps& maps = {}) : land{Land::Stream({{}, maps})}, now(chosen) {}

    void load_shaders() {
        atmosphere.load_shaders();
        film.load_shaders();
        ground = with_blocks(Program("23_planet/steps/23a_ground.vert", "23_planet/steps/23a_ground.frag"));
    }

    void update(const Frame& frame) {
        const double seconds = frame.time;
        const Date date = now.date;
        const GlobePose pose = now.pose;
        const double least_metres = 2.0;
        scale = now.scale.value_or(Film::scale_for(frame, 360));
        const TileLimits limits{now.limits.error_pixels / std::min(scale, 1.0f), now.limits.tiles};
        const GlobeCamera camera = land.visit(pose, least_metres, frame.size, limits);
        view = {camera, camera.pose.altitude_metres - land.surface_metres(pose.place()), date, seconds};
        film.update(frame);
    }

    void draw(const Frame& frame) {
        atmosphere.prepare(air, view.in_air(air));
        film.bind(frame, scale);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        land.draw(use(ground), view);
        film.show(frame, std::exp2(-2.0f));
    }

    Land land;
    View view;

private:
    /// Puts a program in use, and gives it all that a lit surface needs.
    Program& use(Program& program) {
        program.use();
        program.set("clip_from_relative", view.clip_from_relative);
        atmosphere.bind(program);
        return program;
    }

    const Conditions& now;
    Air air{
        .dust_scale_km = 1.7f, .ozone_absorption = {1.25e-3f, 1.6e-3f, 0.15e-3f}, .ground_albedo = glm::vec3(0.08f)};
    Atmosphere atmosphere;
    Film film{now.film};
    float scale = 1.0f;  // of the film
    Program ground;
};
