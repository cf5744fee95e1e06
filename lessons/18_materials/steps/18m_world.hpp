// Everything in the picture, and the light on it.
#pragma once

#include "lessons/18_materials/key_shadow.hpp"
#include "lessons/18_materials/steps/18l_backdrop.hpp"
#include "lessons/18_materials/steps/18m_table.hpp"
#include "lessons/render/environment.hpp"

class World {
public:
    World(Conditions& chosen, const formats::Panorama& light, std::shared_ptr<Exhibit> shown)
        : now(chosen), exhibit(std::move(shown)), environment(light), key_shadow(*exhibit, environment.key) {
        if (exhibit->on_table) table.emplace(*exhibit, light);
    }

    void load_shaders() {
        const Definitions definitions = define_curve(now.curve);
        backdrop.load_shaders(definitions);
        painter = Painter{Program("18_materials/ball.vert", "18_materials/steps/18l_ball.frag", {}, definitions),
                          ModelProgram("18_materials/steps/18l_model.frag", definitions)};
        if (table) table->load_shaders(definitions);
        built_for = now.curve;
    }

    void draw(const Frame& frame) {
        if (now.curve != built_for) load_shaders();
        const CameraPose& pose = now.camera.pose();
        const ModelView view{clip_from_world_for(pose, frame.aspect(), exhibit->room()), pose.eye};
        backdrop.draw(frame, now, environment.panorama, view.clip_from_world);

        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        if (table) {
            table->draw(view, [&](Program& program) { program.set("exposure", std::exp2(now.exposure_stops)); });
        }
        exhibit->draw(painter, view, [&](Program& program) { bind_lights(program); });
    }

private:
    void bind_lights(Program& lit) const {
        lit.set("exposure", std::exp2(now.exposure_stops));
        environment.bind(lit);
        key_shadow.bind(lit);
    }

    Conditions& now;
    std::shared_ptr<Exhibit> exhibit;
    Environment environment;
    KeyShadow key_shadow;
    std::optional<Table> table;
    Backdrop backdrop;
    Painter painter;
    ToneCurve built_for = ToneCurve::none;
};
