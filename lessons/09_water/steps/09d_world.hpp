// Everything that is drawn, and the order that it is drawn in.
#pragma once

#include "lessons/09_water/scene.hpp"
#include "lessons/09_water/steps/09d_sky.hpp"
#include "lessons/render/canvas.hpp"

/// What can be chosen. It starts as a cove under Mount Lindsey.
struct Conditions {
    OrbitCamera camera{.look = {10, 2},
                       .distance = 258,
                       .distances = {5, 6e4},
                       .field_of_view_degrees = 44,
                       .target = {3920, 3345, 3462}};
    float level_metres = 3345.0f;

    void describe(Options&) {}
};

class World {
public:
    void load_shaders() {
        canvas.load_shaders();
        sky.load_shaders();
    }

    void draw(const Frame& frame, const Conditions& now) {
        const float scale = std::min(by_quality(432.0f, 1800.0f) / static_cast<float>(frame.size.y), 2.0f);
        const Scene scene = make_scene(frame, now.camera, now.level_metres, scale);

        canvas.bind(frame, scale);
        draw_scenery(scene, now);
        sky.draw();
        canvas.show(frame);
    }

private:
    void draw_scenery(const Scene& scene, const Conditions&) {
        scene_block.fill(scene);
        glEnable(GL_DEPTH_TEST);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    }

    UniformBlock scene_block{"Scene"};
    Canvas canvas;
    Sky sky;
};
