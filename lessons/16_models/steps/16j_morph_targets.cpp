// 16j Morph targets: a shape that is a mix of shapes.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/exhibit.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/model_animation.hpp"
#include "lessons/render/placed.hpp"

struct Settings {
    OrbitCamera camera{.look = {0, 15}, .distance = 3.2, .distances = {0.3, 20}, .target = {0, 0.35, 0}};
    void describe(Options& options) { camera.describe(options); }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings) : camera(settings.camera) {}

    void load_shaders() override {
        canvas.load_shaders();
        program = ProgramVariants("16_models/exhibit.vert", "16_models/steps/16g_exhibit.frag");
    }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClearColor(0.012f, 0.015f, 0.027f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const View view{camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world(), camera.eye()};
        for (int column = 0; column < 3; ++column) {
            fern.set_pose(pose_at(fern.data(), 0, frame.time + 1.3 * column));
            fern.draw(program, view, placed({0.9 * column - 1.1, -0.1, 0}));
        }
        canvas.show(frame);
    }

private:
    OrbitCamera& camera;
    Canvas canvas;
    ProgramVariants program;
    Exhibit fern{make_fern()};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
