// 22h Open sea: a fan of triangles that reaches the horizon.
#include "common/lesson.hpp"
#include "lessons/22_ocean/sky.hpp"
#include "lessons/22_ocean/steps/22h_sea.hpp"
#include "lessons/render/film.hpp"

struct Settings {
    Lookout lookout;
    FilmSettings film{.curve = ToneCurve::hue, .automatic = true, .bloom = 0.02f};
    SeaWind wind{.speed = 17.0f, .from_degrees = 240.0f};
    bool grid = false;

    void describe(Options& options) {
        lookout.describe(options);
        film.describe(options);
        wind.describe(options);
        options.add("grid", grid, "Show the sea as lines");
    }
};

class Ocean : public Lesson {
public:
    explicit Ocean(Settings& chosen) : now(chosen) {}

    void load_shaders() override {
        sky.load_shaders();
        film.load_shaders();
        sea.load_shaders();
        program = with_blocks(Program("22_ocean/steps/22h_sea.vert", "22_ocean/steps/22h_sea.frag"));
    }

    void update(const Frame& frame) override {
        now.lookout.update(frame);
        const double sun_share = std::max(Lookout::towards(now.lookout.sun).y, 0.002);
        now.film.meter_limits.y = static_cast<float>(3.2 - std::log2(sun_share));
        film.update(frame);
    }

    void draw(const Frame& frame) override {
        sky.prepare(now.lookout);
        sea.prepare(now.wind, frame.time);
        film.bind(frame, Film::scale_for(frame, 320));
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        draw_sea(frame);
        sky.draw(now.lookout.clip_from_world(frame));
        film.show(frame);
    }

private:
    void draw_sea(const Frame& frame) {
        program.use();
        sky.atmosphere.bind(program);
        sea.bind(program, now.lookout, frame);
        program.set("pixel_radians", now.lookout.pixel_radians(film.size().y));
        program.set("as_lines", now.grid);
        program.set("rows", static_cast<float>(rows));
        fan.draw(now.grid ? GL_LINES : GL_TRIANGLES);
    }

    Settings& now;
    Sky sky;
    Film film{now.film};
    Sea sea;
    Program program;
    int rows = by_quality(100, 400);
    Mesh fan{grid_points(rows / 2, rows), {2}, grid_indices(rows / 2, rows)};
};

int main(int argc, char** argv) {
    return run<Ocean, Settings>(argc, argv);
}
