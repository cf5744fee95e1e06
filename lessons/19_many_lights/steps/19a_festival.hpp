// The settings, and the passes of one frame in their order.
#pragma once

#include "common/lesson.hpp"
#include "lessons/19_many_lights/steps/19a_sky.hpp"
#include "lessons/19_many_lights/steps/19a_stage.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/walking.hpp"

struct Settings {
    CameraFlags camera{{{2.7, 1.9, 9.4}, {-3.0, 3.1, -6.0}, 56.0}};
    FilmSettings film{.bloom = 0.07f};
    float scale = 0.0f;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        film.describe(options);
        options.add("scale", scale, {0, 2}, "The film's pixels for each of the window's; 0 follows --quality");
    }
};

class Festival : public Lesson {
public:
    explicit Festival(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        film.load_shaders();
        stage.load_shaders();
        sky.load_shaders();
        forward = Program("include/courtyard.vert", "19_many_lights/steps/19a_forward.frag");
    }

    void update(const Frame& frame) override { walk(settings.camera.pose(), frame); }

    void draw(const Frame& frame) override {
        const float scale = settings.scale > 0.0f ? settings.scale : Film::scale_for(frame, 300);
        film.bind(frame, scale);
        const View view(settings.camera.pose(), frame.aspect(), film.size());
        draw_forward(view);
        sky.draw(view);
        film.show(frame);
    }

protected:
    void draw_forward(const View& view) {
        glClear(GL_DEPTH_BUFFER_BIT);
        view.use(forward);
        sky.bind(forward);
        stage.draw(forward);
    }

    Settings& settings;
    Film film{settings.film};
    Stage stage;
    Sky sky;
    Program forward;
};
