// The settings, and the passes of one frame in their order.
#pragma once

#include "common/lesson.hpp"
#include "lessons/19_many_lights/fireflies.hpp"
#include "lessons/19_many_lights/inspector.hpp"
#include "lessons/19_many_lights/occlusion.hpp"
#include "lessons/19_many_lights/steps/19a_sky.hpp"
#include "lessons/19_many_lights/steps/19a_stage.hpp"
#include "lessons/19_many_lights/steps/19f_deferred.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/film.hpp"
#include "lessons/render/stopwatch.hpp"
#include "lessons/render/walking.hpp"

enum class Show { light, colour, normal, roughness, depth, occlusion };
inline const std::vector<std::string> show_names{"light", "colour", "normal", "roughness", "depth", "occlusion"};

struct Settings {
    CameraFlags camera{{{2.7, 1.9, 9.4}, {-3.0, 3.1, -6.0}, 56.0}};
    FilmSettings film{.bloom = 0.07f};
    float scale = 0.0f;
    int lights = 1000;
    float reach = 0.9f;
    Show show = Show::light;
    float occlusion = 0.9f;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        film.describe(options);
        options.add("scale", scale, {0, 2}, "The film's pixels for each of the window's; 0 follows --quality");
        options.add("lights", lights, {0, 16384}, "How many fireflies there are").slider({0, 4096});
        options.add("reach", reach, {0.2, 8}, "How far each one's light goes, in metres");
        options.choose("show", show, show_names, "The lit picture, or one thing that it is made from");
        options.add("occlusion", occlusion, {0, 3}, "How far to look for things that hide the sky, in metres");
    }
};

class Festival : public Lesson {
public:
    explicit Festival(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        film.load_shaders();
        stage.load_shaders();
        sky.load_shaders();
        fireflies.load_shaders();
        stone = Program("include/courtyard.vert", "19_many_lights/stone.frag");
        inspector.load_shaders();
        deferred.load_shaders({});
        occlusion.load_shaders();
    }

    void update(const Frame& frame) override {
        walk(settings.camera.pose(), frame);
        const double seconds = frame.time + 20.0;  // a good moment to arrive
        fireflies.fly(settings.lights, settings.reach, seconds);
    }

    void draw(const Frame& frame) override {
        const float scale = settings.scale > 0.0f ? settings.scale : Film::scale_for(frame, 300);
        film.bind(frame, scale);
        const View view(settings.camera.pose(), frame.aspect(), film.size());
        if (settings.show != Show::light) return inspect(frame, view);
        draw_deferred(frame, scale, view);
        stopwatch.time("sky", [&] { sky.draw(view); });
        stopwatch.time("sparks", [&] { fireflies.draw_sparks(view); });
        stopwatch.time("film", [&] { film.show(frame); });
    }

    void add_rows(Panel& panel) override { stopwatch.add_rows(panel); }
    void report(Report& report) const override { stopwatch.report(report); }

protected:
    void draw_surfaces(const View& view) {
        g_buffer.begin(film);
        view.use(stone);
        stage.draw(stone);
    }

    void inspect(const Frame& frame, const View& view) {
        stopwatch.time("surfaces", [&] { draw_surfaces(view); });
        occlusion.find(view, g_buffer, settings.occlusion);
        inspector.draw(frame.size, view, g_buffer, static_cast<int>(settings.show), occlusion.openness());
    }

    void draw_deferred(const Frame& frame, float scale, const View& view) {
        stopwatch.time("surfaces", [&] { draw_surfaces(view); });
        stopwatch.time("occlusion", [&] { occlusion.find(view, g_buffer, settings.occlusion); });
        film.bind(frame, scale);
        const auto prepare = [&](Program& program) {
            sky.bind(program);
            program.bind("openness", occlusion.openness());
        };
        stopwatch.time("skylight", [&] { deferred.add_skylight(view, g_buffer, prepare); });
        stopwatch.time("lamps", [&] { deferred.add_lamps(view, g_buffer, fireflies.discs()); });
    }

    Settings& settings;
    Film film{settings.film};
    Stage stage;
    Sky sky;
    Fireflies fireflies;
    Stopwatch stopwatch;
    GBuffer g_buffer;
    Program stone;
    Inspector inspector;
    Deferred deferred;
    Occlusion occlusion;
};
