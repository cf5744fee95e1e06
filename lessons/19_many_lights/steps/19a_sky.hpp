// What lies all round the scene: its background, its even light and its key light.
#pragma once

#include "lessons/19_many_lights/view.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/render/key_light.hpp"
#include "lessons/render/skybox.hpp"

class Sky {
public:
    void load_shaders() { program = Program("include/skybox.vert", "19_many_lights/steps/19a_sky.frag"); }

    const KeyLight& key() const { return moon; }

    /// For skylight.glsl.
    void bind(Program& lit) const { moon.bind(lit); }

    void draw(const View& view) {
        program.use();
        moon.bind(program);
        glEnable(GL_DEPTH_TEST);
        skybox.draw(program, view.clip_from_world);
    }

private:
    KeyLight moon{direction_at(314.0, 21.0), {0.5f, 0.8f, 1.6f}, 0.022f};
    Skybox skybox;
    Program program;
};
