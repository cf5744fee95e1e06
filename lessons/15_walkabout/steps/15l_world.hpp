// Everything that is drawn, and the order in which it is drawn.
#pragma once

#include "lessons/15_walkabout/balls.hpp"
#include "lessons/15_walkabout/magnifier.hpp"
#include "lessons/15_walkabout/outline.hpp"
#include "lessons/15_walkabout/pool.hpp"
#include "lessons/15_walkabout/probe.hpp"
#include "lessons/15_walkabout/screen.hpp"
#include "lessons/15_walkabout/sky.hpp"
#include "lessons/15_walkabout/steps/15l_settings.hpp"
#include "lessons/15_walkabout/view.hpp"
#include "lessons/render/courtyard.hpp"
#include "lessons/render/courtyard_patterns.hpp"
#include "lessons/render/courtyard_shadows.hpp"

class World {
public:
    void load_shaders() {
        stone = Program("include/courtyard.vert", "15_walkabout/stone.frag");
        stone = with_blocks(std::move(stone));
        shadows.load_shaders();
        patterns.load_shaders();
        sky.load_shaders();
        balls.load_shaders();
        magnifier.load_shaders();
        outline.load_shaders();
        pool.load_shaders();
        screen.load_shaders();
        baked_for.reset();
    }

    void draw(const Frame& frame, const CameraPose& pose, [[maybe_unused]] const Settings& settings) {
        const glm::vec3 to_sun = direction_at(settings.sun_bearing, settings.sun_height);
        sky.set_sun(to_sun);
        sky.show_faces = settings.show_faces;
        if (baked_for != to_sun) bake(to_sun);
        balls.seconds = frame.time;
        balls.glass_index = settings.glass_index;

        const double all = 1e9, most_pixels = settings.magnify ? all : by_quality(896.0 * 504.0, all);
        screen.bind(frame.size, settings.samples.value_or(by_quality(1, 4)), most_pixels);
        const View view = view_from(pose, frame.aspect());
        draw_view(view, true, settings.mirror);
        if (settings.outline != Outlined::nothing) {
            outline.draw(view, settings.outline == Outlined::glass ? balls.glass() : balls.silver());
        }
        screen.show();
        if (settings.magnify) magnifier.draw(screen.picture(), *settings.magnify);
    }

private:
    /// Redraws what depends on the sun alone.
    void bake(glm::vec3 to_sun) {
        sky.bake();
        shadows.cast(courtyard, to_sun);
        probe.capture(Balls::meeting_place, [&](const View& view) { draw_view(view, false, true); });
        baked_for = to_sun;
    }

    void draw_view(const View& view, bool with_balls, bool with_mirror) {
        glClearColor(0.25f, 0.4f, 0.65f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        draw_things(view, with_balls, !with_mirror);
        if (with_mirror) pool.draw(view, courtyard, [&](const View& below) { draw_things(below, with_balls, false); });
    }

    void draw_things(const View& view, bool with_balls, bool with_water) {
        if (with_balls) balls.draw(view, probe.picture);
        stone.use();
        stone.set("clip_from_world", view.clip_from_world);
        patterns.bind(stone);
        stone.set("eye", view.eye);
        shadows.bind(stone);
        courtyard.draw();
        if (with_water) courtyard.draw_water();
        sky.draw(view);
    }

    Courtyard courtyard;
    CourtyardPatterns patterns;
    CourtyardShadows shadows;
    Program stone;
    Sky sky;
    std::optional<glm::vec3> baked_for;
    Probe probe;
    Balls balls;
    Outline outline;
    Pool pool;
    Screen screen;
    Magnifier magnifier;
};
