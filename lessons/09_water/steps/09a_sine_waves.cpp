// 09a Sine waves: a height map lifts a flat grid into mountains, and sine waves lift the water.
#include "common/lesson.hpp"
#include "lessons/09_water/pond.hpp"

class SineWaves : public Lesson {
public:
    explicit SineWaves(PondSettings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("09_water/steps/pond.vert", "09_water/steps/plain.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        pond.draw(frame, settings, program);
    }

private:
    PondSettings& settings;
    Pond pond;
    Program program;
};

int main(int argc, char** argv) {
    return run<SineWaves, PondSettings>(argc, argv);
}
