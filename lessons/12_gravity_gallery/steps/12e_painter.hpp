// Draws everything, from the back to the front.
#pragma once

#include "lessons/12_gravity_gallery/steps/12d_fronts.hpp"
#include "lessons/12_gravity_gallery/steps/12e_scenery.hpp"
#include "lessons/render/canvas.hpp"

struct Painter {
    void load_shaders() {
        canvas.load_shaders();
        fronts.load_shaders();
        scenery.load_shaders();
    }

    void draw(const Frame& frame, const std::vector<Exhibit>& exhibits) {
        const Stage stage(frame);
        glClearColor(0.0f, 0.0f, 0.0f, 0.0f);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);

        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClear(GL_COLOR_BUFFER_BIT);
        scenery.draw(stage);
        fronts.draw(stage, exhibits);
        canvas.show(frame);
    }

    Canvas canvas;
    Fronts fronts;
    Scenery scenery;
};
