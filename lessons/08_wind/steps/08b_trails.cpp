// 08b Trails: the particles are drawn into a framebuffer of our own, which is never cleared.
#include "common/lesson.hpp"
#include "lessons/08_wind/cpu_particles.hpp"
#include "lessons/08_wind/flat_map.hpp"
#include "lessons/08_wind/trail_image.hpp"

struct Settings {
    float trail_seconds = 1.5f;

    void describe(Options& options) {
        options.add("trail", trail_seconds, {0.05, 10, true}, "How many seconds a trail lasts");
    }
};

class FlatWind : public Lesson {
public:
    explicit FlatWind(const Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        particles.load_shaders();
        coasts.load_shaders();
        trails.load_shaders();
    }

    void draw(const Frame& frame) override {
        trails.begin(frame);
        particles.move_and_draw(frame, stamp_of(frame.time));
        trails.show(frame, settings.trail_seconds);
        coasts.draw(frame);
    }

private:
    const Settings& settings;
    CpuParticles particles{10'000};
    TrailImage trails;
    FlatCoasts coasts;
};

int main(int argc, char** argv) {
    return run<FlatWind, Settings>(argc, argv);
}
