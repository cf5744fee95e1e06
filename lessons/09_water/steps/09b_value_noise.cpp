// 09b Value noise: octaves of noise roughen the water by tilting its normals, with no more vertices.
#include "common/lesson.hpp"
#include "lessons/09_water/pond.hpp"

struct Settings : PondSettings {
    int octaves = 4;

    void describe(Options& options) {
        PondSettings::describe(options);
        options.add("octaves", octaves, {0, 8}, "Layers of noise, each twice as fine as the last");
    }
};

class ValueNoise : public Lesson {
public:
    explicit ValueNoise(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("09_water/steps/pond.vert", "09_water/steps/noisy.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("octaves", settings.octaves);
        pond.draw(frame, settings, program);
    }

private:
    Settings& settings;
    Pond pond;
    Program program;
};

int main(int argc, char** argv) {
    return run<ValueNoise, Settings>(argc, argv);
}
