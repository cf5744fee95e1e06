// 17a Dusk: the courtyard after sunset, with lamps thousands of times brighter than its shadows.
#include "common/lesson.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/render/canvas.hpp"

struct Settings {
    NightSettings night;

    void describe(Options& options) { night.describe(options); }
};

class Darkroom : public Lesson {
public:
    explicit Darkroom(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        night.load_shaders();
        canvas.load_shaders();
    }

    void update(const Frame& frame) override { night.update(frame); }

    void draw(const Frame& frame) override {
        canvas.bind(frame);
        night.draw(frame.aspect());
        canvas.show(frame);
    }

private:
    Settings& settings;
    Night night{settings.night};
    Canvas canvas;
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
