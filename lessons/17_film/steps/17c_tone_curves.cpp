// 17c Tone curves: five ways to fit the light into the screen's range, side by side.
#include "common/lesson.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/17_film/strips.hpp"
#include "lessons/render/float_target.hpp"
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
        for (std::size_t i = 0; i < programs.size(); ++i) {
            programs[i] =
                Program("include/full_screen.vert", "17_film/steps/17c_develop.frag", {}, define_curve(ToneCurve(i)));
        }
    }

    void update(const Frame& frame) override { night.update(frame); }

    void draw(const Frame& frame) override {
        fit_float_target(target, frame.size, GL_RGBA16F, GL_DEPTH_COMPONENT24);
        target.bind();
        night.draw(frame.aspect());

        bind_window(frame.size);
        glEnable(GL_SCISSOR_TEST);
        const int strip = (frame.size.x + 4) / 5;
        for (int i = 0; i < 5; ++i) {
            glScissor(i * strip, 0, strip, frame.size.y);
            glViewport(i * strip - 2 * strip, 0, frame.size.x, frame.size.y);
            develop(programs.at(i), target.colour);
        }
        glDisable(GL_SCISSOR_TEST);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        label_strips(frame, overlay, tone_curve_names);
    }

private:
    void develop(Program& program, const Texture& light) {
        program.use();
        program.bind("light", light);
        program.set("exposure", std::exp2(settings.exposure_stops));
        cover_viewport(triangle);
    }

    Settings& settings;
    Night night{settings.night};
    Framebuffer target;
    Mesh triangle = full_screen_triangle();
    std::array<Program, 5> programs;
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
