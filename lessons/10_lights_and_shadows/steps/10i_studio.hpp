// Draws a frame: the props, as the lights light them and the camera sees them.
#pragma once

#include "lessons/10_lights_and_shadows/map_viewer.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"
#include "lessons/10_lights_and_shadows/steps/10f_conditions.hpp"
#include "lessons/10_lights_and_shadows/steps/10f_shadows.hpp"
#include "lessons/render/bake.hpp"
#include "lessons/render/canvas.hpp"

class Studio {
public:
    explicit Studio(const Conditions& chosen) : now(chosen) {}

    void load_shaders() {
        for (int material = 0; material < 5; ++material) {
            Definitions definitions{"#define MATERIAL " + std::to_string(material) + "\n"};
            programs[material] = Program("10_lights_and_shadows/prop.vert", "10_lights_and_shadows/steps/10i_prop.frag",
                                         {}, definitions);
        }
        canvas.load_shaders();
        shadows.load_shaders();
        viewer.load_shaders();
        grain = bake_tile("10_lights_and_shadows/grain.frag", 512);
    }

    void draw(const Frame& frame, const Props& props) {
        shadows.draw_maps(props);
        if (now.show_map) return viewer.show(frame, shadows.sun_map);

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
        shadows.send(program);
        program.bind("grain", grain);
        for (std::size_t i = 0; i < props.size(); ++i) {
            const Finish& finish = props[i].finish;
            if (finish.material != static_cast<Material>(material)) continue;
            program.set("dark", finish.dark);
            program.set("pale", finish.pale);
            program.set("grain_repeats", finish.grain_repeats);
            program.set("gloss", finish.gloss);
            program.set("shininess", finish.shininess);
            program.set("receives", props[i].receives);
            props[i].draw_surface(program);
        }
    }

    const Conditions& now;
    std::array<Program, 5> programs;
    Canvas canvas;
    Shadows shadows{now.lights, now.shadows};
    MapViewer viewer;
    Texture grain;
};
