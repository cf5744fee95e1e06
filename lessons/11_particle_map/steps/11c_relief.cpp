// 11c Relief: each point is raised by its brightness, and lit by the slope of the ground round it.
// Starts from 11a.
#include "common/lesson.hpp"
#include "lessons/11_particle_map/relief.hpp"

struct Settings {
    int points = 60'000;
    float relief = 0.1f;
    OrbitCamera camera = camera_above(40.0, 5.0);

    void describe(Options& options) {
        options.add("points", points, {100, 240000}, "The most points to make").flag_only();
        options.add("relief", relief, {0, 0.3}, "The greatest height, as a share of the picture's longer side");
        camera.describe(options);
    }
};

class ParticleMap : public Lesson {
public:
    explicit ParticleMap(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("11_particle_map/steps/11c_map.vert", "11_particle_map/point.frag");  // in relief
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("picture_size", cloud.picture_size);
        program.set("relief", settings.relief);
        cloud.draw(program, frame, settings.camera);
    }

private:
    Settings& settings;
    Image picture = within_budget(read_image(find_data("assets/photos/coffee.jpg")), settings.points);
    Cloud cloud = cloud_of(relief_from_brightness(picture));
    Program program;
};

int main(int argc, char** argv) {
    return run<ParticleMap, Settings>(argc, argv);
}
