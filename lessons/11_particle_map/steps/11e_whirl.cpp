// 11e Whirl: the points wait in a spiral, and fly home along curves.
#include "common/lesson.hpp"
#include "lessons/11_particle_map/relief.hpp"

struct Settings {
    int points = 60'000;
    float relief = 0.1f;
    OrbitCamera camera = camera_above(40.0, 5.0);
    float stagger = 2.0f;
    std::optional<double> amplitude;

    void describe(Options& options) {
        options.add("points", points, {100, 240000}, "The most points to make").flag_only();
        options.add("relief", relief, {0, 0.3}, "The greatest height, as a share of the picture's longer side");
        options.add("stagger", stagger, {0, 4}, "The longest delay, as a multiple of one point's time in the air");
        options.add("amplitude", amplitude, {0, 1}, "Hold the flight here: 1 is scattered, and 0 is settled");
        camera.describe(options);
    }
};

class ParticleMap : public Lesson {
public:
    explicit ParticleMap(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("11_particle_map/map.vert", "11_particle_map/point.frag");  // in relief
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("picture_size", cloud.picture_size);
        program.set("relief", settings.relief);
        program.set("tilt", static_cast<float>(glm::smoothstep(0.0, 25.0, 90.0 - settings.camera.look.y)));
        program.set("eye_distance", static_cast<float>(settings.camera.distance));
        program.set("amplitude", static_cast<float>(amplitude(frame)));
        program.set("stagger", settings.stagger);
        cloud.draw(program, frame, settings.camera);
    }

private:
    double amplitude(const Frame& frame) const {
        const double flight_seconds = 7.0;
        return settings.amplitude.value_or(std::max(1.0 - std::fmod(frame.time / flight_seconds, 2.0), 0.0));
    }

    Settings& settings;
    Image picture = within_budget(read_image(find_data("assets/photos/coffee.jpg")), settings.points);
    Cloud cloud = cloud_of(relief_from_brightness(picture));
    Program program;
};

int main(int argc, char** argv) {
    return run<ParticleMap, Settings>(argc, argv);
}
