// 17j FXAA: edges are smoothed in the finished picture, beside multisampling.
#include "common/lesson.hpp"
#include "lessons/17_film/multisampled.hpp"
#include "lessons/17_film/steps/17a_night.hpp"
#include "lessons/17_film/strips.hpp"
#include "lessons/render/float_target.hpp"
#include "lessons/render/print.hpp"
#include "lessons/render/tone_curves.hpp"

struct Settings {
    NightSettings night;
    float exposure_stops = 3.0f;
    int zoom = 4;

    void describe(Options& options) {
        night.describe(options);
        options.add("exposure", exposure_stops, {-10, 10}, "Stops: each one doubles the light");
        options.add("zoom", zoom, {1, 16}, "How large to show each pixel");
    }
};

class Darkroom : public Lesson {
public:
    explicit Darkroom(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        night.load_shaders();
        const Definitions filmic = define_curve(ToneCurve::filmic);
        program = Program("include/full_screen.vert", "17_film/develop.frag", {}, filmic);
        enlarge = Program("include/full_screen.vert", "include/stretch.frag");
        print.load_shaders();
    }

    void update(const Frame& frame) override { night.update(frame); }

    void draw(const Frame& frame) override {
        const int count = static_cast<int>(methods.size()), strip = (frame.size.x + count - 1) / count;
        const glm::ivec2 size = (glm::ivec2(strip, frame.size.y) + settings.zoom - 1) / settings.zoom;
        fit_float_target(target, size, GL_RGBA16F, GL_DEPTH_COMPONENT24);
        if (finished.size() != size) finished = Framebuffer(size, GL_RGBA8, GL_NONE, {GL_NEAREST});
        for (int i = 0; i < count; ++i) {
            draw_with(methods[i]);
            bind_window(frame.size);
            glViewport(i * strip, 0, settings.zoom * size.x, settings.zoom * size.y);
            enlarge.use();
            enlarge.bind("picture", finished.colour);
            cover_viewport(triangle);
        }
    }

    void annotate(const Frame& frame, Overlay& overlay) const override { label_strips(frame, overlay, methods); }

private:
    void draw_with(const std::string& method) {
        const glm::vec2 size = target.size();
        method == "4 samples" ? multisampled.bind(target.size()) : target.bind();
        night.draw(size.x / size.y);
        if (method == "4 samples") multisampled.resolve_into(target);
        print.bind(target.size());
        develop(target.colour);
        finished.bind();
        print.draw(method == "FXAA");
    }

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
    Program enlarge;
    Multisampled multisampled;
    Framebuffer finished;
    const std::vector<std::string> methods{"1 sample", "4 samples", "FXAA"};
    Print print;
};

int main(int argc, char** argv) {
    return run<Darkroom, Settings>(argc, argv);
}
