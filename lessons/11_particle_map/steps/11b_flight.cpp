// 11b Flight: the points scatter and come home, over and over.
// The buffer never changes. One uniform does, and the vertex shader works out the rest.
#include "common/lesson.hpp"
#include "lessons/11_particle_map/cloud.hpp"

struct Settings {
    int points = 30000;
    float stagger = 1.0f;
    OrbitCamera camera = camera_above(50.0, 4.8);

    void describe(Options& options) {
        options.add("points", points, {100, 240000}, "The most points to make").flag_only();
        options.add("stagger", stagger, {0, 4}, "The longest delay, as a multiple of one point's time in the air");
        camera.describe(options);
    }
};

class ParticleMap : public Lesson {
public:
    explicit ParticleMap(Settings& chosen) : settings(chosen) {}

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
    Image picture = within_budget(read_image(find_data("assets/photos/coffee.jpg")), settings.points);
    Cloud cloud{make_points(picture), picture.size};
    Program program;
};

int main(int argc, char** argv) {
    return run<ParticleMap, Settings>(argc, argv);
}
