// Everything in the picture, and the light on it.
#pragma once

#include "lessons/18_materials/balls.hpp"
#include "lessons/18_materials/steps/18a_backdrop.hpp"
#include "lessons/18_materials/steps/18a_conditions.hpp"
#include "lessons/render/irradiance_map.hpp"
#include "lessons/render/key_light.hpp"

class World {
public:
    World(Conditions& chosen, formats::Panorama light)
        : now(chosen), panorama(light), key(take_key_light(light)), irradiance(light) {}

    void load_shaders() {
        film.load_shaders();
        backdrop.load_shaders();
        program = Program("18_materials/ball.vert", "18_materials/steps/18f_ball.frag");
    }

    void update(const Frame& frame) {
        orbit(now.camera.pose(), frame);
        film.update(frame);
    }

    void draw(const Frame& frame) {
        const CameraPose& pose = now.camera.pose();
        const glm::mat4 clip_from_world = pose.clip_from_view(frame.aspect(), 0.1, 1000.0) * pose.view_from_world();
        backdrop.draw(frame, film, panorama, clip_from_world, now.exposure());

        glClear(GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        program.use();
        program.set("clip_from_world", clip_from_world);
        program.set("eye", glm::vec3(pose.eye));
        program.set("exposure", now.exposure());
        key.bind(program);
        balls.draw();
        film.show(frame, now.exposure());
    }

private:
    Conditions& now;
    PanoramaTexture panorama;
    KeyLight key;
    IrradianceMap irradiance;
    Backdrop backdrop;
    Mesh balls = mesh_of(chart_of_balls());
    Program program;
    Film film{now.film};
};
