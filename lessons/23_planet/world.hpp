// One frame of the planet: what is got ready, and in what order the layers are drawn.
#pragma once

#include "lessons/23_planet/clouds.hpp"
#include "lessons/23_planet/conditions.hpp"
#include "lessons/23_planet/heavens.hpp"
#include "lessons/23_planet/land.hpp"
#include "lessons/23_planet/rollers.hpp"
#include "lessons/23_planet/route.hpp"
#include "lessons/23_planet/sea.hpp"
#include "lessons/23_planet/sky.hpp"
#include "lessons/23_planet/trails.hpp"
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
        ground = with_blocks(Program("23_planet/ground.vert", "23_planet/ground.frag"));
        sky.load_shaders();
        heavens.load_shaders();
        clouds.load_shaders();
        cloud_layer.load_shaders();
        near_ground = with_blocks(Program("23_planet/ground.vert", "23_planet/ground.frag", {}, {"#define NEAR\n"}));
        sea.load_shaders();
        rolling = with_blocks(Program("23_planet/rollers.vert", "23_planet/rollers.frag", {}, {"#define NEAR\n"}));
        trails.load_shaders();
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
        const SeaWind wind = waters().wind_at(pose.lon_lat);
        const double least_metres = 2.0 + wave_height_metres(wind);
        const GlobeCamera camera = land.visit(pose, least_metres, frame.size, now.limits);
        view = {camera, camera.pose.altitude_metres - land.surface_metres(pose.place()), date, seconds};
        film.update(frame);
        clouds.amount = now.clouds * (1.0f - flatness(view));
        clouds.drift_km.z = static_cast<float>(2.0 + 0.02 * seconds);
        cloud_layer.scale = now.cloud_scale.value_or(by_quality(0.33f, 0.5f));
        sea.update(view, wind);
        rollers.update(view, land, wind);
        trails.strength = now.trails ? 1.0f : now.flying ? trails_along_route(flown) : 0.0f;
    }

    void draw(const Frame& frame) {
        atmosphere.prepare(air, view.in_air(air));
        const float scale = now.scale.value_or(by_quality(0.7f, 2.0f));
        film.bind(frame, scale);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        heavens.draw_stars(view, 0.7f * scale * frame.pixel_ratio);
        glEnable(GL_DEPTH_TEST);
        if (rollers.in_sight()) rollers.draw(use(rolling, scale), view, sea.maps);
        land.draw(use(nearness(view) > 0.0f ? near_ground : ground, scale), view);
        sky.draw(atmosphere, view);
        heavens.draw_moon(atmosphere, view);
        if (clouds.amount > 0.0f) cloud_layer.draw(atmosphere, clouds, film.depth(), view.clip_from_relative);
        trails.draw(view, *waters().wind, scale);
        film.show(frame, std::exp2(-stops_for(view)));
    }

    Land land;
    View view;

private:
    const Waters& waters() const { return land.stream.maker.waters; }

    /// Puts a program in use, and gives it all that a lit surface needs.
    Program& use(Program& program, float scale) {
        program.use();
        program.set("clip_from_relative", view.clip_from_relative);
        atmosphere.bind(program);
        bind_if_read(program, "night_map", night_map);
        program.set("pixel_radians", 1.0f / (scale * static_cast<float>(view.camera.focal_pixels)));
        program.bind("cover_map", clouds.cover_map);
        if (nearness(view) > 0.0f) {
            clouds.bind(program);
            sea.bind(program, view, waters().flood);
        } else {
            program.set("painted_cloud", now.clouds * flatness(view));
        }
        return program;
    }

    const Conditions& now;
    Air air{
        .dust_scale_km = 1.7f, .ozone_absorption = {1.25e-3f, 1.6e-3f, 0.15e-3f}, .ground_albedo = glm::vec3(0.08f)};
    Atmosphere atmosphere;
    Film film{now.film};
    Program ground;
    Sky sky;
    Heavens heavens;
    Texture night_map{read_image(find_data("assets/earth/night.jpg")), GL_R8, map_sampling};
    CloudField clouds = clouds_of_earth();
    CloudLayer cloud_layer;
    Program near_ground;
    Sea sea;
    Program rolling;
    Rollers rollers;
    Trails trails;
};
