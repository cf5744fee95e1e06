// 22l Tessellation: the GPU cuts the triangles. It needs desktop OpenGL 4.3.
#include "common/lesson.hpp"
#include "lessons/22_ocean/patches.hpp"
#include "lessons/22_ocean/sea.hpp"
#include "lessons/22_ocean/sky.hpp"
#include "lessons/22_ocean/weather.hpp"
#include "lessons/render/film.hpp"

struct Settings {
    Lookout lookout;
    FilmSettings film{.curve = ToneCurve::hue, .automatic = true, .bloom = 0.02f};
    SeaWind wind{.speed = 17.0f, .from_degrees = 240.0f};
    bool grid = false;
    float clouds = 0.42f;
    float edge_pixels = by_quality(14.0f, 5.0f);

    void describe(Options& options) {
        lookout.describe(options);
        film.describe(options);
        wind.describe(options);
        options.add("grid", grid, "Show the sea as lines");
        options.add("clouds", clouds, {0, 1}, "How much of the sky is cloud");
        options.add("edge", edge_pixels, {3, 100, true}, "The length of a triangle's edge, in pixels");
    }
};

class Ocean : public Lesson {
public:
    explicit Ocean(Settings& chosen) : now(chosen) {}

    void load_shaders() override {
        sky.load_shaders();
        film.load_shaders();
        sea.load_shaders();
        weather.load_shaders();
        program = with_blocks(tessellated_sea());
    }

    void update(const Frame& frame) override {
        now.lookout.update(frame);
        const double sun_share = std::max(Lookout::towards(now.lookout.sun).y, 0.002);
        now.film.meter_limits.y = static_cast<float>(3.2 - std::log2(sun_share));
        film.update(frame);
    }

    void draw(const Frame& frame) override {
        sky.air = with_spray(sky.air, now.wind.speed);
        sky.prepare(now.lookout);
        sea.prepare(now.wind, frame.time);
        weather.prepare(sky.atmosphere, now.lookout, now.clouds, now.wind.speed);
        film.bind(frame, Film::scale_for(frame, 320));
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        draw_sea(frame);
        sky.draw(now.lookout.clip_from_world(frame));
        weather.draw(sky.atmosphere, film.depth(), now.lookout.clip_from_world(frame));
        film.show(frame);
    }

private:
    void draw_sea(const Frame& frame) {
        program.use();
        sky.atmosphere.bind(program);
        sea.bind(program, now.lookout, frame);
        program.set("pixel_radians", now.lookout.pixel_radians(film.size().y));
        program.set("as_lines", now.grid);
        program.set("wind_speed", now.wind.speed);
        weather.bind(program);
        program.set("edge_radians", now.edge_pixels * now.lookout.pixel_radians(frame.size.y));
        patches.draw(now.grid);
    }

    Settings& now;
    Sky sky;
    Film film{now.film};
    Sea sea;
    Weather weather;
    Program program;
    Patches patches;
};

int main(int argc, char** argv) {
    return run<Ocean, Settings>(argc, argv);
}
