// 20a Ray marching: one full-screen shader finds shapes by walking along each pixel's ray.
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "lessons/20_path_tracer/aim.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/framing.hpp"

struct Settings {
    CameraFlags camera{{{1.6, 1.7, 4.4}, {0.3, 0.9, 0.0}, 35.0}};

    void describe(Options& options) {
        camera.describe(options);
        describe_orbiting(options);
    }
};

class Marcher : public Lesson {
public:
    explicit Marcher(Settings& chosen) : now(chosen) {}

    void load_shaders() override { program = Program("include/full_screen.vert", "20_path_tracer/march.frag"); }
    void update(const Frame& frame) override { orbit(now.camera.pose(), frame); }

    void draw(const Frame& frame) override {
        program.use();
        aim(program, now.camera.pose(), frame.aspect());
        triangle.draw();
    }

private:
    Settings& now;
    Program program;
    Mesh triangle = full_screen_triangle();
};

int main(int argc, char** argv) {
    return run<Marcher, Settings>(argc, argv);
}
