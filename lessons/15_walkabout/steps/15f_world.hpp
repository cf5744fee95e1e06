// Everything that is drawn, and the order in which it is drawn.
#pragma once

#include "lessons/15_walkabout/steps/15f_settings.hpp"
#include "lessons/15_walkabout/steps/15f_sky.hpp"
#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/courtyard.hpp"
#include "lessons/render/courtyard_patterns.hpp"

class World {
public:
    void load_shaders() {
        stone = Program("include/courtyard.vert", "15_walkabout/steps/15e_stone.frag");
        patterns.load_shaders();
        sky.load_shaders();
        canvas.load_shaders();
    }

    void draw(const Frame& frame, const CameraPose& pose, [[maybe_unused]] const Settings& settings) {
        const glm::vec3 to_sun = direction_at(settings.sun_bearing, settings.sun_height);
        sky.set_sun(to_sun);

        canvas.bind(frame, by_quality(1.0f, 2.0f));
        const View view = view_from(pose, frame.aspect());
        draw_view(view);
        canvas.show(frame);
    }

private:
    void draw_view(const View& view) {
        glClearColor(0.25f, 0.4f, 0.65f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        stone.use();
        stone.set("clip_from_world", view.clip_from_world);
        patterns.bind(stone);
        courtyard.draw();
        courtyard.draw_water();
        sky.draw(view);
    }

    Courtyard courtyard;
    CourtyardPatterns patterns;
    Program stone;
    Sky sky;
    Canvas canvas;
};
