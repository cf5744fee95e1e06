// 16c Nodes: a tree of matrices puts each piece in its place.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/16_models/steps/16c_exhibit.hpp"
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
        program = Program("16_models/steps/16b_exhibit.vert", "16_models/steps/16b_exhibit.frag");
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
        canvas.show(frame);
    }

private:
    OrbitCamera& camera;
    Canvas canvas;
    Program program;
    Exhibit lantern{shipped_model("lantern")};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
