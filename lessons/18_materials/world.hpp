// Everything in the picture, and the light on it.
#pragma once

#include "lessons/18_materials/backdrop.hpp"
#include "lessons/18_materials/key_shadow.hpp"
#include "lessons/18_materials/table.hpp"
#include "lessons/18_materials/varnish.hpp"
#include "lessons/render/environment.hpp"

class World {
public:
    World(Conditions& chosen, const formats::Panorama& light, std::shared_ptr<Exhibit> shown)
        : now(chosen), exhibit(std::move(shown)), environment(light), key_shadow(*exhibit, environment.key) {
        if (exhibit->on_table) table.emplace(*exhibit, light);
    }

    void load_shaders() {
        const Definitions definitions{define_curve(now.curve).text + "#define ON_TABLE " + (table ? "1\n" : "0\n")};
        backdrop.load_shaders(definitions);
        painter = Painter{Program("18_materials/ball.vert", "18_materials/ball.frag", {}, definitions),
                          ModelProgram("18_materials/model.frag", definitions)};
        if (table) table->load_shaders(definitions);
        varnish.load_shaders();
        built_for = now.curve;
    }

    void draw(const Frame& frame) {
        if (now.curve != built_for) load_shaders();
        const CameraPose& pose = now.camera.pose();
        const ModelView view{clip_from_world_for(pose, frame.aspect(), exhibit->room()), pose.eye};
        if (table) draw_varnish(frame, view);
        backdrop.draw(frame, now, environment.panorama, view.clip_from_world);

        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        if (table) {
            table->draw(view, [&](Program& program) {
                program.set("exposure", std::exp2(now.exposure_stops));
                varnish.bind(program, frame);
            });
        }
        exhibit->draw(painter, view, [&](Program& program) { bind_surroundings(program, false); });
    }

private:
    void bind_lights(Program& lit) const {
        lit.set("exposure", std::exp2(now.exposure_stops));
        environment.bind(lit);
        key_shadow.bind(lit);
    }

    void bind_surroundings(Program& program, bool in_varnish) const {
        bind_lights(program);
        if (!table) return;
        table->bind(program);
        program.set("in_varnish", in_varnish);
    }

    void draw_varnish(const Frame& frame, const ModelView& view) {
        exhibit->draw(painter, varnish.begin(frame, view), [&](Program& program) { bind_surroundings(program, true); });
        varnish.finish(view, [&](Program& program) { bind_lights(program); });
    }

    Conditions& now;
    std::shared_ptr<Exhibit> exhibit;
    Environment environment;
    KeyShadow key_shadow;
    std::optional<Table> table;
    Varnish varnish;
    Backdrop backdrop;
    Painter painter;
    ToneCurve built_for = ToneCurve::none;
};
