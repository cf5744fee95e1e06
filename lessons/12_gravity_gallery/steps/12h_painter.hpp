// Draws everything, from the back to the front.
#pragma once

#include "lessons/12_gravity_gallery/fronts.hpp"
#include "lessons/12_gravity_gallery/mirror.hpp"
#include "lessons/12_gravity_gallery/scenery.hpp"
#include "lessons/12_gravity_gallery/shadows.hpp"
#include "lessons/render/canvas.hpp"

struct Painter {
    void load_shaders() {
        canvas.load_shaders();
        fronts.load_shaders();
        scenery.load_shaders();
        sides.load_shaders();
        shadows.load_shaders();
    }

    void draw(const Frame& frame, const std::vector<Exhibit>& exhibits) {
        const Stage stage(frame);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glEnable(GL_BLEND);
        shadows.draw(stage, exhibits);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

        Stage mirrored = stage;
        mirrored.clip_from_world *= mirror_in_floor(stage.room());
        reflections.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        fronts.draw(mirrored, exhibits);

        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClear(GL_COLOR_BUFFER_BIT);
        scenery.draw(stage, shadows.target.colour, reflections.colour);
        sides.draw(stage, exhibits);
        fronts.draw(stage, exhibits);
        canvas.show(frame);
    }

    Canvas canvas;
    Fronts fronts;
    Scenery scenery;
    Sides sides;
    Shadows shadows;
    Framebuffer reflections{{384, 216}, GL_SRGB8_ALPHA8};
};
