// 22d Choppy: water that moves sideways makes sharp crests.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/planet/sea_wind.hpp"
#include "lessons/render/fft.hpp"
#include "lessons/render/grid.hpp"

struct Settings {
    SeaWind wind;
    float choppiness = 1.2f;
    OrbitCamera camera{.look = {20.0, 22.0}, .distance = 1.7, .distances = {0.1, 5.0}, .target = {0.0, -0.08, 0.0}};

    void describe(Options& options) {
        wind.describe(options);
        options.add("choppiness", choppiness, {0, 4}, "How far the water moves sideways");
        camera.describe(options);
    }
};

class Tank : public Lesson {
public:
    explicit Tank(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        arrows_program = Program("include/full_screen.vert", "22_ocean/arrows.frag");
        fft.load_shaders();
        program = Program("22_ocean/steps/22d_tile.vert", "22_ocean/steps/22d_tile.frag");
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        const Texture& field = make_field(frame.time);
        bind_window(frame.size);
        program.use();
        glClearColor(0.11f, 0.13f, 0.18f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const OrbitCamera& camera = settings.camera;
        program.set("clip_from_tile", camera.clip_from_view(frame, 0.02, 10.0) * camera.view_from_world());
        program.set("eye", glm::vec3(camera.eye()));
        program.bind("field", field);
        program.set("tile_metres", tile_metres);
        grid.draw();
    }

private:
    const Texture& make_field(double seconds) {
        fft.bind();
        arrows_program.use();
        settings.wind.apply(arrows_program, seconds);
        arrows_program.set("choppiness", settings.choppiness);
        arrows_program.set("side", side);
        arrows_program.set("tile_metres", tile_metres);
        triangle.draw();
        return fft.transform();
    }

    static constexpr int side = 128;
    static constexpr float tile_metres = 60.0f;
    Settings& settings;
    Fft fft{side, 1};
    Program arrows_program;
    Mesh triangle = full_screen_triangle();
    Mesh grid{grid_points(128, 128), {2}, grid_indices(128, 128)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Tank, Settings>(argc, argv);
}
