// 15a Camera: an eye and a target, which the keys and the mouse move through a field of posts.
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/render/camera_flags.hpp"
#include "lessons/render/flat_shapes.hpp"
#include "lessons/render/placed.hpp"
#include "lessons/render/walking.hpp"

struct Settings {
    CameraFlags camera{{{0.0, 1.6, 14.0}, {0.0, 1.2, 0.0}, 60.0}};
    int rehearsal_frames = 0;

    void describe(Options& options) {
        camera.describe(options);
        describe_walking(options);
        options.add("rehearse", rehearsal_frames, {0, 1000}, "Begin with a short walk, in so many frames").flag_only();
    }
};

/// Pretends to be a user, who looks a little left and down, and then holds W and D for two seconds.
void rehearse(CameraPose& pose, int frames) {
    Frame frame;
    frame.size = {800, 600};
    frame.input.look = {-200.0f, 50.0f};
    walk(pose, frame);

    frame.input.look = {0.0f, 0.0f};
    frame.input.keys_held = {"W", "D"};
    frame.real_step = 2.0f / static_cast<float>(frames);
    for (int count = 0; count < frames; ++count) walk(pose, frame);
}

class Walkabout : public Lesson {
public:
    explicit Walkabout(Settings& settings) : pose(settings.camera.pose()) {
        if (settings.rehearsal_frames > 0) rehearse(pose, settings.rehearsal_frames);
    }

    void load_shaders() override { program = Program("15_walkabout/field.vert", "15_walkabout/field.frag"); }
    void update(const Frame& frame) override { walk(pose, frame); }

    void draw(const Frame& frame) override {
        glClearColor(0.55f, 0.7f, 0.87f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        program.use();
        program.set("clip_from_world", pose.clip_from_view(frame.aspect(), 0.1, 500.0) * pose.view_from_world());
        draw_box({0.0f, -0.5f, 0.0f}, {12.0f, 0.5f, 16.0f}, {0.5f, 0.45f, 0.38f});
        for (int z = -10; z <= 10; z += 4) {
            for (int x = -6; x <= 6; x += 4) draw_box({x, 1.5f, z}, {0.25f, 1.5f, 0.25f}, {0.7f, 0.2f, 0.08f});
        }
    }

private:
    void draw_box(glm::vec3 middle, glm::vec3 half_size, glm::vec3 colour) {
        program.set("world_from_model", placed(middle, half_size));
        program.set("colour", colour);
        cube.draw();
    }

    CameraPose& pose;
    Program program;
    Mesh cube = make_cube();
};

int main(int argc, char** argv) {
    return run<Walkabout, Settings>(argc, argv);
}
