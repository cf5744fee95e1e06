// 22c FFT: the same sum, thousands of times faster.
#include "common/lesson.hpp"
#include "lessons/planet/sea_wind.hpp"
#include "lessons/render/fft.hpp"

struct Settings {
    SeaWind wind;

    void describe(Options& options) { wind.describe(options); }
};

class Tank : public Lesson {
public:
    explicit Tank(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        arrows_program = Program("include/full_screen.vert", "22_ocean/steps/22b_arrows.frag");
        fft.load_shaders();
        program = Program("include/full_screen.vert", "22_ocean/map.frag");
    }

    void draw(const Frame& frame) override {
        const Texture& field = make_field(frame.time);
        bind_window(frame.size);
        program.use();
        settings.wind.apply(program, frame.time);
        program.set("aspect", frame.aspect());
        program.set("tile_metres", tile_metres);
        program.bind("heights", field);
        triangle.draw();
    }

private:
    const Texture& make_field(double seconds) {
        fft.bind();
        arrows_program.use();
        settings.wind.apply(arrows_program, seconds);
        arrows_program.set("side", side);
        arrows_program.set("tile_metres", tile_metres);
        triangle.draw();
        return fft.transform();
    }

    static constexpr int side = 256;
    static constexpr float tile_metres = 400.0f;
    Settings& settings;
    Fft fft{side, 1};
    Program arrows_program;
    Mesh triangle = full_screen_triangle();
    Program program;
};

int main(int argc, char** argv) {
    return run<Tank, Settings>(argc, argv);
}
