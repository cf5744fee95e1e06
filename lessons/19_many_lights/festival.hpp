// The settings, and the passes of one frame in their order.
#pragma once

#include "common/lesson.hpp"
#include "lessons/19_many_lights/cascades.hpp"
#include "lessons/19_many_lights/deferred.hpp"
#include "lessons/19_many_lights/fireflies.hpp"
#include "lessons/19_many_lights/guest.hpp"
#include "lessons/19_many_lights/inspector.hpp"
#include "lessons/19_many_lights/lanterns.hpp"
#include "lessons/19_many_lights/occlusion.hpp"
#include "lessons/19_many_lights/sky.hpp"
#include "lessons/19_many_lights/stage.hpp"
#include "lessons/19_many_lights/veils.hpp"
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
    bool steady = true;
    int lanterns = 100;
    Path model, environment;
    const Setting *lights_flag = nullptr, *lanterns_flag = nullptr;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        film.describe(options);
        options.add("scale", scale, {0, 2}, "The film's pixels for each of the window's; 0 follows --quality");
        lights_flag = &options.add("lights", lights, {0, 16384}, "How many fireflies there are").slider({0, 4096});
        options.add("reach", reach, {0.2, 8}, "How far each one's light goes, in metres");
        options.choose("show", show, show_names, "The lit picture, or one thing that it is made from");
        options.add("occlusion", occlusion, {0, 3}, "How far to look for things that hide the sky, in metres");
        options.add("steady", steady, "Move the shadow maps only by whole texels");
        lanterns_flag = &options.add("lanterns", lanterns, {0, 2000}, "How many paper lanterns there are");
        options.add("model", model, "A .gltf, .glb or .obj file. With --eye it is alone, in its own units and place");
        options.add("environment", environment, "An .hdr panorama, in place of the night and all of its lights");
    }
};

class Festival : public Lesson {
public:
    explicit Festival(Settings& chosen) : settings(chosen) {
        if (!settings.environment.empty()) open_panorama(settings.environment);
        if (!settings.model.empty()) open_model(settings.model, settings.camera.eye_given());
        if (alone() && !settings.camera.target_given()) settings.camera.pose().target = guest->centre();
    }

    void load_shaders() override {
        film.load_shaders();
        stage.load_shaders();
        sky.load_shaders();
        fireflies.load_shaders();
        stone = Program("include/courtyard.vert", "19_many_lights/stone.frag");
        inspector.load_shaders();
        deferred.load_shaders(sky.definitions());
        if (guest) guest->load_shaders(sky.definitions());
        occlusion.load_shaders();
        stone_depth = Program("include/courtyard.vert", "include/depth.frag");
        cascades.forget();
        lanterns.load_shaders();
        veils.load_shaders();
    }

    void update(const Frame& frame) override {
        walk(settings.camera.pose(), frame, alone() ? 3.0 / guest->scale() : 3.0);
        const double seconds = frame.time + 20.0;  // a good moment to arrive
        fireflies.fly(settings.lights, settings.reach, seconds);
        lanterns.rise(settings.lanterns, seconds);
    }

    void draw(const Frame& frame) override {
        const float scale = settings.scale > 0.0f ? settings.scale : Film::scale_for(frame, 300);
        film.bind(frame, scale);
        const CameraPose& pose = settings.camera.pose();
        const View view(alone() ? guest->in_world(pose) : pose, frame.aspect(), film.size());
        stopwatch.time("shadows", [&] { draw_shadows(view); });
        if (settings.show != Show::light) return inspect(frame, view);
        draw_deferred(frame, scale, view);
        stopwatch.time("sky", [&] { sky.draw(view); });
        stopwatch.time("sparks", [&] { fireflies.draw_sparks(view); });
        stopwatch.time("veils", [&] { veils.gather(film, [&] { draw_veils(view); }); });
        film.bind(frame, scale);
        stopwatch.time("laying", [&] { veils.lay_over(); });
        stopwatch.time("film", [&] { film.show(frame); });
    }

    void add_rows(Panel& panel) override { stopwatch.add_rows(panel); }
    void report(Report& report) const override {
        stopwatch.report(report);
        report.set("shadow_maps_drawn", cascades.maps_drawn());
    }

protected:
    void draw_surfaces(const View& view) {
        g_buffer.begin(film);
        view.use(stone);
        if (!alone()) stage.draw(stone);
        if (guest) guest->draw_solid(view);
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
            cascades.bind(program);
        };
        stopwatch.time("skylight", [&] { deferred.add_skylight(view, g_buffer, prepare); });
        stopwatch.time("lamps", [&] { deferred.add_lamps(view, g_buffer, fireflies.discs()); });
    }

    void draw_shadows(const View& view) {
        cascades.follow(view, sky.key().direction, settings.steady, [&](const glm::mat4& clip_from_world) {
            stone_depth.use();
            stone_depth.set("clip_from_world", clip_from_world);
            if (!alone()) stage.draw_shadow();
            if (guest) guest->draw_shadow(clip_from_world);
        });
    }

    void draw_veils(const View& view) {
        lanterns.draw(view);
        if (!guest) return;
        guest->draw_see_through(view, [&](Program& program) {
            sky.bind(program);
            cascades.bind(program);
        });
    }

    void open_model(const Path& path, bool by_itself) {
        guest = std::make_unique<Guest>(path, by_itself);
        if (by_itself) put_lights_out();
    }

    void open_panorama(const Path& path) {
        sky.open(path);
        put_lights_out();
    }

    void put_lights_out() {
        if (!settings.lights_flag->given) settings.lights = 0;
        if (!settings.lanterns_flag->given) settings.lanterns = 0;
    }

    bool alone() const { return guest && guest->alone; }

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
    Cascades cascades;
    Program stone_depth;
    Lanterns lanterns;
    Veils veils;
    std::unique_ptr<Guest> guest;
};
