// Everything that is drawn, and the order that it is drawn in.
#pragma once

#include "lessons/09_water/forest.hpp"
#include "lessons/09_water/land.hpp"
#include "lessons/09_water/mirror.hpp"
#include "lessons/09_water/scene.hpp"
#include "lessons/09_water/sea.hpp"
#include "lessons/09_water/sky.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/render/bake.hpp"
#include "lessons/render/canvas.hpp"

/// What can be chosen. It starts as a cove under Mount Lindsey.
struct Conditions {
    OrbitCamera camera{.look = {10, 2},
                       .distance = 258,
                       .distances = {5, 6e4},
                       .field_of_view_degrees = 44,
                       .target = {3920, 3345, 3462}};
    float level_metres = 3345.0f;
    double sun_bearing_degrees = 64.0, sun_height_degrees = 22.0;
    Waves waves;
    bool wireframe = false;
    bool trees = true;

    void describe(Options& options) {
        options.add("sun-bearing", sun_bearing_degrees, {0, 360}, "Degrees clockwise from north");
        options.add("sun-height", sun_height_degrees, {1, 90}, "Degrees above the horizon");
        waves.describe(options);
        options.add("wireframe", wireframe, "Show the land's triangles");
        options.add("trees", trees, "Draw trees");
    }
};

class World {
public:
    explicit World(Land ground) : land(std::move(ground)) {}

    void load_shaders() {
        canvas.load_shaders();
        sky.load_shaders();
        noise = bake_tile("09_water/noise_tile.frag", 512);
        sea.load_shaders();
        land.load_shaders();
        forest.load_shaders();
    }

    void draw(const Frame& frame, const Conditions& now) {
        const Daylight daylight = daylight_from(direction_at(now.sun_bearing_degrees, now.sun_height_degrees));
        daylight_block.fill(daylight);
        land.chart.update(land.island, daylight.to_sun, now.level_metres);
        const float scale = std::min(by_quality(432.0f, 1800.0f) / static_cast<float>(frame.size.y), 2.0f);
        const Scene scene = make_scene(frame, now.camera, now.level_metres, scale);

        const float mirror_scale = 0.5f;
        reflection.bind(frame, scale * mirror_scale);
        draw_scenery(mirrored(scene, mirror_scale), now);
        sky.draw(noise);

        canvas.bind(frame, scale);
        draw_scenery(scene, now);
        sea.fit_grid(now.waves, scene.eye.y - scene.level);
        sea.draw(now.waves, noise, land.chart, reflection.colour());
        sky.draw(noise);
        canvas.show(frame);
    }

    Land land;

private:
    void draw_scenery(const Scene& scene, const Conditions& now) {
        scene_block.fill(scene);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        land.draw(scene, now.wireframe, noise);
        if (now.trees) forest.draw(scene, land, noise);
    }

    UniformBlock scene_block{"Scene"};
    UniformBlock daylight_block{"Daylight"};
    Canvas canvas;
    Canvas reflection;
    Sky sky;
    Texture noise;
    Sea sea;
    Forest forest;
};
