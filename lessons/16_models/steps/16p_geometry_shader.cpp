// 16p A geometry shader turns each vertex into lines that show its normal and its tangent.
// This is a desktop step: in OpenGL ES and WebGL it draws the model alone. Starts afresh.
#include <numeric>

#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/render/canvas.hpp"
#include "lessons/render/gpu_model.hpp"
#include "lessons/render/model_posed.hpp"
#include "lessons/render/stages.hpp"

struct Settings {
    OrbitCamera camera{.look = {20, 20}, .distance = 0.25, .distances = {0.1, 2}, .target = {0, 0.075, 0}};
    void describe(Options& options) { camera.describe(options); }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings) : camera(settings.camera) {
        for_each_posed(bottle.data(), rest_pose(bottle.data()), [&](formats::Primitive primitive) {
            primitive.indices.resize(primitive.positions.size());
            std::iota(primitive.indices.begin(), primitive.indices.end(), 0);
            primitive.mode = formats::Mode::points;
            vertices.emplace_back(primitive);
        });
    }

    void load_shaders() override {
        canvas.load_shaders();
        clay = ModelProgram("16_models/clay.frag");
        if (context.es) return;
        bristles = link_stages({{GL_VERTEX_SHADER, "include/model.vert"},
                                {GL_GEOMETRY_SHADER, "16_models/bristles.geom"},
                                {GL_FRAGMENT_SHADER, "16_models/bristles.frag"}});
    }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        canvas.bind(frame);
        glClearColor(0.012f, 0.015f, 0.027f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        const ModelView view{camera.clip_from_view(frame, 0.01, 5.0) * camera.view_from_world(), camera.eye()};
        bottle.draw(clay, view);
        if (!context.es) draw_bristles(view);
        canvas.show(frame);
    }

private:
    void draw_bristles(const ModelView& view) {
        bristles.use();
        bristles.set("clip_from_world", view.clip_from_world);
        bristles.set("viewer_position", view.eye);
        bristles.set("world_from_mesh", glm::mat4(1.0f));
        bristles.set("bristle_metres", 0.004f);
        for (const GpuPrimitive& points : vertices) points.draw();
    }

    OrbitCamera& camera;
    Canvas canvas;
    ModelProgram clay;
    Program bristles;
    GpuModel bottle{shipped_model("bottle")};
    std::vector<GpuPrimitive> vertices;
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
