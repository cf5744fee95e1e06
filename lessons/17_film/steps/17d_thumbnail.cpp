// 17d Thumbnail: a small copy of the picture, with all of its light and none of its accidents.
#include "common/lesson.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/render/float_target.hpp"
#include "lessons/render/shrinker.hpp"
#include "lessons/render/tone_curves.hpp"

struct Settings {
    NightSettings night;
    float exposure_stops = 3.0f;

    void describe(Options& options) {
        night.describe(options);
        options.add("exposure", exposure_stops, {-10, 10}, "Stops: each one doubles the light");
    }
};

class Darkroom : public Lesson {
public:
    explicit Darkroom(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        night.load_shaders();
        program =
            Program("include/full_screen.vert", "17_film/steps/17c_develop.frag", {}, define_curve(ToneCurve::filmic));
        quarter.load_shaders();
    }

    void update(const Frame& frame) override { night.update(frame); }

    void draw(const Frame& frame) override {
        fit_float_target(target, frame.size, GL_RGBA16F, GL_DEPTH_COMPONENT24);
        target.bind();
        night.draw(frame.aspect());
        const Texture& small = quarter.shrink(target.colour);

        bind_window(frame.size);
        develop(target.colour);
        glViewport(0, 0, small.size().x, small.size().y);
        develop(small);
    }

private:
    void develop(const Texture& light) {
        program.use();
        program.bind("light", light);
        program.set("exposure", std::exp2(settings.exposure_stops));
        cover_viewport(triangle);
    }

    Settings& settings;
    Night night{settings.night};
    Framebuffer target;
    Mesh triangle = full_screen_triangle();
    Program program;
    Shrinker quarter{4};
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
