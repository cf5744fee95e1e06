// 16e Materials: factors, maps, samplers and vertex colours.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/16_models/steps/16e_exhibit.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/placed.hpp"

struct Settings {
    OrbitCamera camera{.look = {25, 10}, .distance = 4.4, .distances = {0.3, 20}, .target = {0, 0.9, 0}};
    void describe(Options& options) { camera.describe(options); }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings) : camera(settings.camera) {}

    void load_shaders() override {
        canvas.load_shaders();
        program = ProgramVariants("16_models/steps/16b_exhibit.vert", "16_models/steps/16e_exhibit.frag");
    }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClearColor(0.012f, 0.015f, 0.027f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const View view{camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world(), camera.eye()};
        lantern.draw(program, view, placed({-1.2f, 0, 0}, glm::vec3(0.075f)));
        lantern.draw(program, view, placed({1.2f, 0, 0}, {-0.075f, 0.075f, 0.075f}));
        fox.draw(program, view, placed({0, 0, 0.3f}, glm::vec3(0.01f), 80));
        canvas.show(frame);
    }

private:
    OrbitCamera& camera;
    Canvas canvas;
    ProgramVariants program;
    Exhibit lantern{shipped_model("lantern")};
    Exhibit fox{shipped_model("fox")};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
