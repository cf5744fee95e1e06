// One frame of the planet: what is got ready, and in what order the layers are drawn.
#pragma once

#include "lessons/23_planet/clouds.hpp"
#include "lessons/23_planet/heavens.hpp"
#include "lessons/23_planet/land.hpp"
#include "lessons/23_planet/route.hpp"
#include "lessons/23_planet/sky.hpp"
#include "lessons/23_planet/steps/23f_conditions.hpp"
#include "lessons/planet/atmosphere.hpp"
#include "lessons/planet/cloud_layer.hpp"
#include "lessons/render/film.hpp"

class World {
public:
    explicit World(const Conditions& chosen, const OwnMaps& maps = {})
        : land{Land::Stream({{{}, maps}, {chosen.flood, read_wind(chosen.wind_file)}})}, now(chosen) {}

    void load_shaders() {
        atmosphere.load_shaders();
        film.load_shaders();
        ground = ground_programs("");
        sky.load_shaders();
        heavens.load_shaders();
        clouds.load_shaders();
        cloud_layer.load_shaders();
    }

    void update(const Frame& frame) {
        const double seconds = now.pace * frame.time, flown = seconds - now.take_off_seconds;
        const Date date = now.flying ? date_along_route(now.date, flown) : now.date;
        const GlobePose pose = now.flying ? pose_along(route_on(now.date), flown) : now.pose;
        if (now.flood != waters().flood) {
            WetMaker maker = land.stream.maker;
            maker.waters.flood = now.flood;
            land.stream = Land::Stream(maker);
        }
        const double least_metres = 2.0;
        scale = now.scale.value_or(Film::scale_for(frame, 360));
        const TileLimits limits{now.limits.error_pixels / std::min(scale, 1.0f), now.limits.tiles};
        const GlobeCamera camera = land.visit(pose, least_metres, frame.size, limits);
        view = {camera, camera.pose.altitude_metres - land.surface_metres(pose.place()), date, seconds};
        film.update(frame);
        clouds.amount = now.clouds * (1.0f - flatness(view));
        clouds.drift_km.z = static_cast<float>(2.0 + 0.02 * seconds);
        cloud_layer.scale = now.cloud_scale.value_or(by_quality(0.4f, 0.5f));
    }

    void draw(const Frame& frame) {
        atmosphere.prepare(air, view.in_air(air));
        film.bind(frame, scale);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        heavens.draw_stars(view, 0.7f * scale * frame.pixel_ratio);
        glEnable(GL_DEPTH_TEST);
        draw_land(ground);
        sky.draw(atmosphere, view);
        heavens.draw_moon(atmosphere, view);
        if (clouds.amount > 0.0f) cloud_layer.draw(atmosphere, clouds, film.depth(), view.clip_from_relative);
        film.show(frame, std::exp2(-stops_for(view)));
    }

    Land land;
    View view;

private:
    struct GroundPrograms {
        Program dry, shore, open;
    };

    static GroundPrograms ground_programs(const std::string& definitions) {
        const std::string vertex = "23_planet/steps/23f_ground.vert", fragment = "23_planet/steps/23f_ground.frag";
        return {with_blocks(Program(vertex, fragment, {}, {definitions + "#define DRY\n"})),
                with_blocks(Program(vertex, fragment, {}, {definitions})),
                with_blocks(Program(vertex, fragment, {}, {definitions + "#define OPEN\n"}))};
    }

    const Waters& waters() const { return land.stream.maker.waters; }

    void draw_land(GroundPrograms& programs) {
        land.draw(use(programs.dry), view, Surface::dry);
        land.draw(use_on_water(programs.open), view, Surface::open);
        land.draw(use_on_water(programs.shore), view, Surface::shore);
    }

    /// Puts a program in use, and gives it all that a lit surface needs.
    Program& use(Program& program) {
        program.use();
        program.set("clip_from_relative", view.clip_from_relative);
        atmosphere.bind(program);
        bind_if_read(program, "night_map", night_map);
        program.bind("cover_map", clouds.cover_map);
        program.set("painted_cloud", now.clouds * flatness(view));
        return program;
    }

    Program& use_on_water(Program& program) {
        use(program);
        program.set("pixel_radians", 1.0f / (scale * static_cast<float>(view.camera.focal_pixels)));
        return program;
    }

    const Conditions& now;
    Air air{
        .dust_scale_km = 1.7f, .ozone_absorption = {1.25e-3f, 1.6e-3f, 0.15e-3f}, .ground_albedo = glm::vec3(0.08f)};
    Atmosphere atmosphere;
    Film film{now.film};
    float scale = 1.0f;  // of the film
    GroundPrograms ground;
    Sky sky;
    Heavens heavens;
    Texture night_map{read_image(find_data("assets/earth/night.jpg")), GL_R8, map_sampling};
    CloudField clouds = clouds_of_earth();
    CloudLayer cloud_layer;
};
