// Draws the whole picture. An orrery is a model of the solar system.
#pragma once

#include "lessons/07_solar_system/steps/07h_globes.hpp"
#include "lessons/planet/stars.hpp"
#include "lessons/render/canvas.hpp"

class Orrery {
public:
    void load_shaders() {
        canvas.load_shaders();
        globes.load_shaders();
        stars.load_shaders();
    }

    void draw(const Viewpoint& view) {
        canvas.bind(view.frame, by_quality(1.0f, 2.0f));
        glClearColor(0.0006f, 0.0009f, 0.0022f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const float pixel_ratio = view.frame.pixel_ratio * canvas.size().y / view.frame.size.y;
        stars.draw(view.clip_from_ecliptic() * glm::mat4(ecliptic_from_equator()), pixel_ratio, true);

        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        for (const Body body : all_bodies) globes.draw(view, body);
        glDisable(GL_CULL_FACE);
        canvas.show(view.frame);
    }

private:
    Canvas canvas;
    Globes globes;
    Stars stars;
};
