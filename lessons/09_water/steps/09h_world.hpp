// Everything that is drawn, and the order that it is drawn in.
#pragma once

#include "lessons/09_water/scene.hpp"
#include "lessons/09_water/sky.hpp"
#include "lessons/09_water/steps/09h_sea.hpp"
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

    void describe(Options& options) {
        options.add("sun-bearing", sun_bearing_degrees, {0, 360}, "Degrees clockwise from north");
        options.add("sun-height", sun_height_degrees, {1, 90}, "Degrees above the horizon");
        waves.describe(options);
    }
};

class World {
public:
    void load_shaders() {
        canvas.load_shaders();
        sky.load_shaders();
        noise = bake_tile("09_water/noise_tile.frag", 512);
        sea.load_shaders();
    }

    void draw(const Frame& frame, const Conditions& now) {
        const Daylight daylight = daylight_from(direction_at(now.sun_bearing_degrees, now.sun_height_degrees));
        daylight_block.fill(daylight);
        const float scale = std::min(by_quality(432.0f, 1800.0f) / static_cast<float>(frame.size.y), 2.0f);
        const Scene scene = make_scene(frame, now.camera, now.level_metres, scale);

        canvas.bind(frame, scale);
        draw_scenery(scene, now);
        sea.fit_grid(now.waves, scene.eye.y - scene.level);
        sea.draw(now.waves, noise);
        sky.draw(noise);
        canvas.show(frame);
    }

private:
    void draw_scenery(const Scene& scene, const Conditions&) {
        scene_block.fill(scene);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    UniformBlock scene_block{"Scene"};
    UniformBlock daylight_block{"Daylight"};
    Canvas canvas;
    Sky sky;
    Texture noise;
    Sea sea;
};
