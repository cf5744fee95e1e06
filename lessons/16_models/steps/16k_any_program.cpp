// 16k Any program: one class draws a model for every pass, such as a shadow's.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/16_models/shadow.hpp"
#include "lessons/render/canvas.hpp"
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
        program = ModelProgram("16_models/exhibit.frag");
        shadow.load_shaders();
    }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        shadow.begin({0, 0.3f, 0}, 1.8f, {0.48f, 0.64f, 0.6f});
        for_each_model(frame.time, [&](const GpuModel& model, const glm::mat4& place) { shadow.add(model, place); });

        canvas.bind(frame, by_quality(1.0f, 2.0f));
        glClearColor(0.012f, 0.015f, 0.027f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const ModelView view{camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world(), camera.eye()};
        const auto draw_lit = [&](const GpuModel& model, const glm::mat4& place) {
            model.draw(program, view, place, [&](Program& variant) { shadow.bind(variant); });
        };
        for_each_model(frame.time, draw_lit);
        draw_lit(ground, glm::mat4(1.0f));
        canvas.show(frame);
    }

private:
    void for_each_model(double seconds, const std::function<void(const GpuModel&, const glm::mat4&)>& use) {
        fox.set_pose(pose_at(fox.data(), 2, seconds + 0.4));
        use(fox, placed({-0.5f, 0, 0.2f}, glm::vec3(0.009f), 70));
        fern.set_pose(pose_at(fern.data(), 0, seconds + 2.0));
        use(fern, placed({0.8f, 0, 0}));
    }

    OrbitCamera& camera;
    Canvas canvas;
    ModelProgram program;
    Shadow shadow;
    GpuModel fox{shipped_model("fox")}, fern{make_fern()}, ground{make_floor(2.0f)};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
