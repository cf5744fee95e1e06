// 17h Bloom: a chain of ever smaller pictures spreads light near and far, and loses none.
#include "common/lesson.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/render/bloom.hpp"
#include "lessons/render/float_target.hpp"
#include "lessons/render/meter.hpp"
#include "lessons/render/shrinker.hpp"
#include "lessons/render/tone_curves.hpp"

struct Settings {
    NightSettings night;
    float exposure_stops = -1.5f;
    float bloom = 0.04f;

    void describe(Options& options) {
        night.describe(options);
        options.add("exposure", exposure_stops, {-10, 10}, "Stops: each one doubles the light");
        options.add("bloom", bloom, {0, 1}, "The share of the light that the lens spreads");
    }
};

class Darkroom : public Lesson {
public:
    explicit Darkroom(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        night.load_shaders();
        program =
            Program("include/full_screen.vert", "17_film/steps/17g_develop.frag", {}, define_curve(ToneCurve::filmic));
        quarter.load_shaders();
        meter.load_shaders();
        bloom.load_shaders();
    }

    void update(const Frame& frame) override {
        night.update(frame);
        meter.update(frame);
    }

    void draw(const Frame& frame) override {
        fit_float_target(target, frame.size, GL_RGBA16F, GL_DEPTH_COMPONENT24);
        target.bind();
        night.draw(frame.aspect());
        const Texture& small = quarter.shrink(target.colour);
        meter.measure(small, {-4.0f, 8.0f});
        const Texture& glow = bloom.spread(small);

        bind_window(frame.size);
        develop(target.colour, glow);
    }

private:
    void develop(const Texture& light, const Texture& glow) {
        program.use();
        program.bind("light", light);
        program.set("exposure", std::exp2(settings.exposure_stops));
        program.bind("reading", meter.reading());
        program.bind("glow", glow);
        program.set("glow_fit", glm::vec2(light.size()) / glm::vec2(quarter.block * glow.size()));
        program.set("bloom", settings.bloom);
        cover_viewport(triangle);
    }

    Settings& settings;
    Night night{settings.night};
    Framebuffer target;
    Mesh triangle = full_screen_triangle();
    Program program;
    Shrinker quarter{4};
    Meter meter;
    Bloom bloom;
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
