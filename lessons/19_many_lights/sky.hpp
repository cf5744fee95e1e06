// What lies all round the scene: its background, its even light and its key light.
#pragma once

#include "lessons/19_many_lights/view.hpp"
#include "lessons/planet/daylight.hpp"
#include "lessons/render/environment.hpp"
#include "lessons/render/key_light.hpp"
#include "lessons/render/skybox.hpp"

class Sky {
public:
    void load_shaders() { program = Program("include/skybox.vert", "19_many_lights/sky.frag", {}, definitions()); }

    /// Programs that include skylight.glsl must then be made again, with definitions().
    void open(const Path& path) { environment = std::make_unique<Environment>(formats::read_panorama(path)); }
    Definitions definitions() const { return {environment ? "#define PANORAMA\n" : ""}; }

    const KeyLight& key() const { return environment ? environment->key : moon; }

    /// For skylight.glsl.
    void bind(Program& lit) const { environment ? environment->bind(lit) : moon.bind(lit); }

    void draw(const View& view) {
        program.use();
        moon.bind(program);
        if (environment) environment->panorama.bind(program);
        glEnable(GL_DEPTH_TEST);
        skybox.draw(program, view.clip_from_world);
    }

private:
    KeyLight moon{direction_at(314.0, 21.0), {0.5f, 0.8f, 1.6f}, 0.022f};
    std::unique_ptr<Environment> environment;
    Skybox skybox;
    Program program;
};
