// 09b Value noise: octaves of noise roughen the water by tilting its normals, with no more vertices.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/planet/terrain.hpp"
#include "lessons/render/grid.hpp"

struct Settings {
    OrbitCamera camera{.look = {-35, 24}, .distance = 215, .distances = {30, 600}, .target = {-8, 4, 20}};
    float level_metres = 9.0f, wave_height_metres = 1.0f, wave_length_metres = 22.0f;
    int waves = 4;
    int octaves = 4;

    void describe(Options& options) {
        camera.describe(options);
        options.add("water-level", level_metres, {0, 32}, "Metres above the model's base");
        options.add("waves", waves, {1, 8}, "How many sine waves are added up");
        options.add("wave-height", wave_height_metres, {0, 4}, "Of the first wave, from trough to crest, in metres");
        options.add("wave-length", wave_length_metres, {8, 100}, "Of the first wave, in metres");
        options.add("octaves", octaves, {0, 8}, "Layers of noise, each twice as fine as the last");
    }
};

class Pond : public Lesson {
public:
    explicit Pond(Settings& chosen) : settings(chosen) {
        const HeightGrid model = read_height_png(find_data("assets/terrain/blanca_peak.png"), {0.0, 30.0});
        heights = Texture(model.size, GL_R16F, model.metres.data());
    }

    void load_shaders() override { program = Program("09_water/pond.vert", "09_water/steps/09b_pond.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const OrbitCamera& camera = settings.camera;
        program.use();
        program.set("clip_from_world", camera.clip_from_view(frame, 2.0, 1000.0) * camera.view_from_world());
        program.set("eye", glm::vec3(camera.eye()));
        program.set("seconds", static_cast<float>(frame.time));
        program.set("level", settings.level_metres);
        program.set("waves", settings.waves);
        program.set("wave_height", settings.wave_height_metres);
        program.set("wave_length", settings.wave_length_metres);
        program.set("octaves", settings.octaves);
        program.bind("heights", heights);
        grid.draw();
    }

private:
    Settings& settings;
    Texture heights;
    Mesh grid{grid_points(112, 112), {2}, grid_indices(112, 112)};
    Program program;
};

int main(int argc, char** argv) {
    return run<Pond, Settings>(argc, argv);
}
