// 22b Spectrum: the waves that a wind raises, added up one by one.
// Starts afresh.
#include "common/framebuffer.hpp"
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "lessons/planet/sea_wind.hpp"

struct Settings {
    SeaWind wind;

    void describe(Options& options) { wind.describe(options); }
};

class Tank : public Lesson {
public:
    explicit Tank(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        arrows_program = Program("include/full_screen.vert", "22_ocean/steps/22b_arrows.frag");
        sum_program = Program("include/full_screen.vert", "22_ocean/plain_sum.frag");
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
        arrows.bind();
        arrows_program.use();
        settings.wind.apply(arrows_program, seconds);
        arrows_program.set("side", side);
        arrows_program.set("tile_metres", tile_metres);
        triangle.draw();
        heights.bind();
        sum_program.use();
        sum_program.bind("arrows", arrows.colour);
        triangle.draw();
        return heights.colour;
    }

    static constexpr int side = 32;
    static constexpr float tile_metres = 400.0f;
    Settings& settings;
    Framebuffer arrows{glm::ivec2(side), GL_RGBA32F, GL_NONE, {GL_NEAREST}};
    Framebuffer heights{glm::ivec2(side), GL_RGBA32F, GL_NONE, {GL_NEAREST}};
    Program sum_program;
    Program arrows_program;
    Mesh triangle = full_screen_triangle();
    Program program;
};

int main(int argc, char** argv) {
    return run<Tank, Settings>(argc, argv);
}
