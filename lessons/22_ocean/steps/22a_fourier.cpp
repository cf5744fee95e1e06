// 22a Fourier: any shape is a sum of waves.
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

struct Settings {
    int waves = 5;

    void describe(Options& options) { options.add("waves", waves, {0, 15}, "How many waves to add up"); }
};

class Fourier : public Lesson {
public:
    explicit Fourier(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("include/full_screen.vert", "22_ocean/plot.frag"); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("waves", settings.waves);
        program.set("slide", static_cast<float>(glm::fract(frame.time / 20.0)));
        triangle.draw();
    }

private:
    Settings& settings;
    Program program;
    Mesh triangle = full_screen_triangle();
};

int main(int argc, char** argv) {
    return run<Fourier, Settings>(argc, argv);
}
