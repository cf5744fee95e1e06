// Everything in the picture, and the light on it.
#pragma once

#include "lessons/18_materials/key_shadow.hpp"
#include "lessons/18_materials/steps/18a_backdrop.hpp"
#include "lessons/18_materials/steps/18l_conditions.hpp"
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
        film.load_shaders();
        backdrop.load_shaders();
        const Definitions definitions{table ? "#define ON_TABLE 1\n" : "#define ON_TABLE 0\n"};
        painter = Painter{Program("18_materials/ball.vert", "18_materials/ball.frag", {}, definitions),
                          ModelProgram("18_materials/model.frag", definitions)};
        if (table) table->load_shaders();
        varnish.load_shaders();
    }

    void update(const Frame& frame) {
        orbit(now.camera.pose(), frame);
        film.update(frame);
    }

    void draw(const Frame& frame) {
        const CameraPose& pose = now.camera.pose();
        const ModelView view{clip_from_world_for(pose, frame.aspect(), exhibit->room()), pose.eye};
        if (table) draw_varnish(frame, view);
        backdrop.draw(frame, film, environment.panorama, view.clip_from_world, now.exposure());

        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        if (table) {
            table->draw(view, [&](Program& program) {
                program.set("exposure", now.exposure());
                varnish.bind(program, film.size());
            });
        }
        exhibit->draw(painter, view, [&](Program& program) { bind_surroundings(program, false); });
        film.show(frame, now.exposure());
    }

private:
    void bind_lights(Program& lit) const {
        lit.set("exposure", now.exposure());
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
    Film film{now.film};
};
