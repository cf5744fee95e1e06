// The scene and its sky, and tracing them onto the film.
#pragma once

#include "common/runner/frame.hpp"
#include "lessons/20_path_tracer/aim.hpp"
#include "lessons/20_path_tracer/steps/20c_conditions.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/panorama_texture.hpp"

class World {
public:
    World(Conditions& chosen, formats::Panorama light) : now(chosen), sky(std::move(light)) {}

    void load_shaders() {
        film.load_shaders();
        program = Program("include/full_screen.vert", "20_path_tracer/steps/20c_trace.frag");
    }

    void trace(const Frame& frame) {
        const CameraPose& pose = now.camera.pose();
        film.bind(frame);
        program.use();
        aim(program, pose, frame.aspect());
        program.set("bounces", now.bounces);
        panorama.bind(program);
        cover_viewport(triangle);
    }

    void show(const Frame& frame) { film.show(frame); }

private:
    Conditions& now;
    formats::Panorama sky;
    PanoramaTexture panorama{sky};
    Film film{now.film};
    Program program;
    Mesh triangle = full_screen_triangle();
};
