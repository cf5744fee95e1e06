// Draws a frame: the props, as the lights light them and the camera sees them.
#pragma once

#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/10_lights_and_shadows/steps/10c_conditions.hpp"
#include "lessons/render/canvas.hpp"

class Studio {
public:
    explicit Studio(const Conditions& chosen) : now(chosen) {}

    void load_shaders() {
        for (int material = 0; material < 5; ++material) {
            Definitions definitions{"#define MATERIAL " + std::to_string(material) + "\n"};
            programs[material] = Program("10_lights_and_shadows/prop.vert", "10_lights_and_shadows/steps/10c_prop.frag",
                                         {}, definitions);
        }
        canvas.load_shaders();
    }

    void draw(const Frame& frame, const Props& props) {
        canvas.bind(frame, now.oversample.value_or(by_quality(0.85f, 2.0f)));
        glClearColor(0.002f, 0.002f, 0.003f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        for (int material = 4; material >= 0; --material) draw_props(frame, props, material);
        glDisable(GL_CULL_FACE);
        canvas.show(frame);
    }

private:
    /// Those that are made of one material.
    void draw_props(const Frame& frame, const Props& props, int material) {
        Program& program = programs[material];
        program.use();
        program.set("clip_from_world", now.clip_from_world(frame));
        program.set("eye", glm::vec3(now.camera.eye()));
        now.lights.send(program, frame.time);
        for (std::size_t i = 0; i < props.size(); ++i) {
            const Finish& finish = props[i].finish;
            if (finish.material != static_cast<Material>(material)) continue;
            program.set("colour", finish.colour());
            program.set("gloss", finish.gloss);
            program.set("shininess", finish.shininess);
            props[i].draw_surface(program);
        }
    }

    const Conditions& now;
    std::array<Program, 5> programs;
    Canvas canvas;
};
