// 16o Parallax: two triangles that seem to be cobbles.
// Starts afresh.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/gpu_model.hpp"

struct Settings {
    OrbitCamera camera{.look = {-30, 33}, .distance = 1.3, .distances = {0.5, 10}, .target = {-0.15, 0, 0.25}};
    float relief = 0.045f;

    void describe(Options& options) {
        camera.describe(options);
        options.add("relief", relief, {0.0, 0.1}, "How deep the joints seem, as a share of the square's side");
    }
};

class Models : public Lesson {
public:
    explicit Models(Settings& chosen) : settings(chosen), camera(chosen.camera) {}

    void load_shaders() override {
        canvas.load_shaders();
        program = ModelProgram("16_models/cobbles.frag");
    }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClearColor(0.012f, 0.015f, 0.027f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const ModelView view{camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world(), camera.eye()};
        cobbles.draw(program, view, glm::mat4(1.0f), [&](Program& variant) {
            variant.set("relief", settings.relief);
            variant.set("steps", by_quality(10, 32));
        });
        canvas.show(frame);
    }

private:
    Settings& settings;
    OrbitCamera& camera;
    Canvas canvas;
    ModelProgram program;
    GpuModel cobbles{make_cobbles()};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
