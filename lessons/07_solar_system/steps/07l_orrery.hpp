// Draws the whole picture. An orrery is a model of the solar system.
#pragma once

#include <algorithm>

#include "lessons/07_solar_system/glow.hpp"
#include "lessons/07_solar_system/orbit_lines.hpp"
#include "lessons/07_solar_system/steps/07j_globes.hpp"
#include "lessons/07_solar_system/steps/07l_rings.hpp"
#include "lessons/planet/stars.hpp"
#include "lessons/render/canvas.hpp"

inline auto furthest_first(const Viewpoint& view) {
    std::array bodies = all_bodies;
    std::ranges::sort(bodies, std::greater(), [&](Body body) { return glm::length(view.from_eye_au(body)); });
    return bodies;
}

class Orrery {
public:
    void load_shaders() {
        canvas.load_shaders();
        globes.load_shaders();
        stars.load_shaders();
        glow.load_shaders();
        orbit_lines.load_shaders();
        rings.load_shaders();
    }

    void draw(const Viewpoint& view, bool with_orbits) {
        canvas.bind(view.frame, by_quality(1.0f, 2.0f));
        glClearColor(0.0006f, 0.0009f, 0.0022f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const float pixel_ratio = view.frame.pixel_ratio * canvas.size().y / view.frame.size.y;
        stars.draw(view.clip_from_ecliptic() * glm::mat4(ecliptic_from_equator()), pixel_ratio, true);

        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);  // new light, plus the old light that it does not hide
        for (const Body body : furthest_first(view)) {
            glow.draw(view, body);
            globes.draw(view, body);
            if (body == Saturn) rings.draw(view);
        }
        glDisable(GL_CULL_FACE);
        if (with_orbits) orbit_lines.draw(view);
        canvas.show(view.frame);
    }

private:
    Canvas canvas;
    Globes globes;
    Stars stars;
    Glow glow;
    OrbitLines orbit_lines;
    Rings rings;
};
