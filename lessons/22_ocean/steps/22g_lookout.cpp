// 22g Lookout: lesson 21's sky, from any height above the sea.
// Starts afresh.
#include "common/lesson.hpp"
#include "lessons/22_ocean/sky.hpp"
#include "lessons/render/film.hpp"

struct Settings {
    Lookout lookout;
    FilmSettings film{.curve = ToneCurve::hue, .automatic = true, .bloom = 0.02f};

    void describe(Options& options) {
        lookout.describe(options);
        film.describe(options);
    }
};

class Ocean : public Lesson {
public:
    explicit Ocean(Settings& chosen) : now(chosen) {}

    void load_shaders() override {
        sky.load_shaders();
        film.load_shaders();
    }

    void update(const Frame& frame) override {
        now.lookout.update(frame);
        const double sun_share = std::max(Lookout::towards(now.lookout.sun).y, 0.002);
        now.film.meter_limits.y = static_cast<float>(3.2 - std::log2(sun_share));
        film.update(frame);
    }

    void draw(const Frame& frame) override {
        sky.prepare(now.lookout);
        film.bind(frame, Film::scale_for(frame, 320));
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        sky.draw(now.lookout.clip_from_world(frame));
        film.show(frame);
    }

private:
    Settings& now;
    Sky sky;
    Film film{now.film};
};

int main(int argc, char** argv) {
    return run<Ocean, Settings>(argc, argv);
}
