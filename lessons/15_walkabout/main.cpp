// 15 Walkabout: a courtyard to walk through, with a skybox, silver and glass, and a pool that is a mirror.
#include "common/lesson.hpp"
#include "lessons/15_walkabout/world.hpp"

struct FinishedSettings : Settings {
    void describe(Options& options) {
        Settings::describe(options);
        options.control("M", "magnify what is under the pointer");
        options.control("N", "multisampling on or off");
        options.control("O", "watch the camera from above");
    }
};

class Walkabout : public Lesson {
public:
    explicit Walkabout(FinishedSettings& chosen) : settings(chosen), pose(chosen.camera.pose()) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        const double lowest = std::min(pose.eye.y, 0.2);  // a flag may put the eye lower, but the keys may not
        walk(pose, frame);
        const double sunk = std::max(lowest - pose.eye.y, 0.0);
        pose.eye.y += sunk;
        pose.target.y += sunk;

        const Input& input = frame.input;
        const glm::dvec2 pointer = glm::clamp(input.mouse / glm::vec2(frame.size), 0.0f, 1.0f);
        if (input.pressed("M")) settings.magnify = settings.magnify ? std::nullopt : std::optional(pointer);
        if (settings.magnify && input.hovering) settings.magnify = pointer;
        if (input.pressed("N")) multisample(!multisampling());
        if (input.pressed("O")) settings.observe = !settings.observe;
    }

    void draw(const Frame& frame) override { world.draw(frame, pose, settings); }

    void add_rows(Panel& panel) override {
        if (bool on = multisampling(); panel.tick_box("multisampling", on)) multisample(on);
        if (bool on = settings.magnify.has_value(); panel.tick_box("magnifier", on)) {
            settings.magnify = on ? std::optional(glm::dvec2(0.5)) : std::nullopt;
        }
    }

    void report(Report& report) const override {
        for (int axis = 0; axis < 3; ++axis) {
            report.set("eye/" + std::to_string(axis), pose.eye[axis]);
            report.set("target/" + std::to_string(axis), pose.target[axis]);
        }
    }

private:
    bool multisampling() const { return settings.samples.value_or(by_quality(1, 4)) > 1; }
    void multisample(bool on) { settings.samples = on ? 4 : 1; }

    Settings& settings;
    CameraPose& pose;
    World world;
};

int main(int argc, char** argv) {
    return run<Walkabout, FinishedSettings>(argc, argv);
}
