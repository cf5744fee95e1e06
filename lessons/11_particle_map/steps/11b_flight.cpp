// 11b Flight: the points scatter and come home, over and over.
// The buffer never changes. One uniform does, and the vertex shader works out the rest.
#include "common/lesson.hpp"
#include "lessons/11_particle_map/cloud.hpp"

struct Settings {
    float stagger = 1.0f;
    OrbitCamera camera = camera_above(50.0, 4.8);

    void describe(Options& options) {
        options.add("stagger", stagger, {0, 4}, "The longest delay, as a multiple of one point's time in the air");
        camera.describe(options);
    }
};

class Flight : public Lesson {
public:
    explicit Flight(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("11_particle_map/scatter.vert", "11_particle_map/point.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        // From 1 down to 0 in four seconds, and back up in the next four.
        const auto amplitude = static_cast<float>(std::abs(std::fmod(frame.time, 8.0) / 4.0 - 1.0));
        program.use();
        program.set("amplitude", amplitude);
        program.set("stagger", settings.stagger);
        cloud.draw(program, frame, settings.camera);
    }

private:
    Settings& settings;
    Cloud cloud{relief_from_brightness(find_data("assets/photos/coffee.jpg"), 30000)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Flight, Settings>(argc, argv);
}
