// Everything in the picture, and the light on it.
#pragma once

#include "lessons/18_materials/key_shadow.hpp"
#include "lessons/18_materials/steps/18a_backdrop.hpp"
#include "lessons/18_materials/steps/18l_conditions.hpp"
#include "lessons/render/environment.hpp"

class World {
public:
    World(Conditions& chosen, const formats::Panorama& light, std::shared_ptr<Exhibit> shown)
        : now(chosen), exhibit(std::move(shown)), environment(light), key_shadow(*exhibit, environment.key) {}

    void load_shaders() {
        film.load_shaders();
        backdrop.load_shaders();
        painter = Painter{Program("18_materials/ball.vert", "18_materials/steps/18l_ball.frag"),
                          ModelProgram("18_materials/steps/18l_model.frag")};
    }

    void update(const Frame& frame) {
        orbit(now.camera.pose(), frame);
        film.update(frame);
    }

    void draw(const Frame& frame) {
        const CameraPose& pose = now.camera.pose();
        const ModelView view{clip_from_world_for(pose, frame.aspect(), exhibit->room()), pose.eye};
        backdrop.draw(frame, film, environment.panorama, view.clip_from_world, now.exposure());

        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        exhibit->draw(painter, view, [&](Program& program) { bind_lights(program); });
        film.show(frame, now.exposure());
    }

private:
    void bind_lights(Program& lit) const {
        lit.set("exposure", now.exposure());
        environment.bind(lit);
        key_shadow.bind(lit);
    }

    Conditions& now;
    std::shared_ptr<Exhibit> exhibit;
    Environment environment;
    KeyShadow key_shadow;
    Backdrop backdrop;
    Painter painter;
    Film film{now.film};
};
