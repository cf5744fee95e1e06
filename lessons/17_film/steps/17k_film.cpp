// 17k Film: the parts become one, through which every later lesson reaches the screen.
// Starts from 17h.
#include "common/lesson.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/render/film.hpp"

struct Settings {
    NightSettings night;
    FilmSettings film{.exposure_stops = -1.5f, .automatic = true, .meter_limits = {-4.0f, 8.0f}, .bloom = 0.06f};
    std::optional<float> scale;

    void describe(Options& options) {
        night.describe(options);
        film.describe(options);
        options.add("scale", scale, {0.25, 2}, "The film's pixels for each of the window's, along a side");
    }
};

class Darkroom : public Lesson {
public:
    explicit Darkroom(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        night.load_shaders();
        film.load_shaders();
    }

    void update(const Frame& frame) override {
        night.update(frame);
        film.update(frame);
    }

    void draw(const Frame& frame) override {
        film.bind(frame, settings.scale.value_or(Film::scale_for(frame, 450)));
        night.draw(frame.aspect());
        film.show(frame);
    }

private:
    Settings& settings;
    Night night{settings.night};
    Film film{settings.film};
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
