// 16a An OBJ file, by hand: a model is only arrays.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/16_models/obj.hpp"

struct Settings {
    OrbitCamera camera{.look = {55, 10}, .distance = 210, .distances = {50, 900}, .target = {0, 36, -2}};
    void describe(Options& options) { camera.describe(options); }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings) : camera(settings.camera) {}

    void load_shaders() override { program = Program("16_models/obj.vert", "16_models/obj.frag"); }
    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        glClearColor(0.11f, 0.13f, 0.18f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        program.use();
        program.set("clip_from_world", camera.clip_from_view(frame, 5.0, 2000.0) * camera.view_from_world());
        program.bind("coat", coat);
        fox.draw();
    }

private:
    OrbitCamera& camera;
    Program program;
    Mesh fox = read_obj(find_data("assets/models/fox.obj"));
    Texture coat{read_image(find_data("assets/models/fox.png"))};
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
