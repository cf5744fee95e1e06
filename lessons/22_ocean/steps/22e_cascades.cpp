// 22e Cascades: four tiles, from a mile of swell to a few metres of ripples.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "lessons/planet/wave_field.hpp"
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
        waves.load_shaders();
        program = Program("22_ocean/steps/22e_tile.vert", "22_ocean/steps/22d_tile.frag");
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        waves.choppiness = settings.choppiness;
        const Texture& field = waves.at(settings.wind, frame.time);
        bind_window(frame.size);
        program.use();
        glClearColor(0.11f, 0.13f, 0.18f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        const OrbitCamera& camera = settings.camera;
        program.set("clip_from_tile", camera.clip_from_view(frame, 0.02, 10.0) * camera.view_from_world());
        program.set("eye", glm::vec3(camera.eye()));
        program.bind("field", field);
        for (int cascade = 0; cascade < wave_cascades; ++cascade) draw_quarter(cascade, frame.size / 2);
    }

private:
    void draw_quarter(int cascade, glm::ivec2 size) {
        glViewport(cascade % 2 * size.x, (1 - cascade / 2) * size.y, size.x, size.y);
        program.set("cascade", cascade);
        program.set("tile_metres", wave_tile_metres[cascade]);
        grid.draw();
    }

    Settings& settings;
    WaveField waves;
    Mesh grid{grid_points(128, 128), {2}, grid_indices(128, 128)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Tank, Settings>(argc, argv);
}
