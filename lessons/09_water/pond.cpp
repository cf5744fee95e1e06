#include "lessons/09_water/pond.hpp"

#include "lessons/09_water/grid.hpp"
#include "lessons/planet/terrain.hpp"

void PondSettings::describe(Options& options) {
    camera.describe(options);
    options.add("water-level", level_metres, {0, 32}, "Metres above the model's base");
    options.add("waves", waves, {1, 8}, "How many sine waves are added up");
    options.add("wave-height", wave_height_metres, {0, 4}, "Of the first wave, from trough to crest, in metres");
    options.add("wave-length", wave_length_metres, {8, 100}, "Of the first wave, in metres");
}

Pond::Pond() : grid(grid_points(112, 112), {2}, grid_indices(112, 112)) {
    const HeightGrid model = read_height_png(find_data("assets/terrain/blanca_peak.png"), {0.0, 30.0});
    heights = Texture(model.size, GL_R16F, model.metres.data());
}

void Pond::draw(const Frame& frame, const PondSettings& settings, Program& program) const {
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program.set("clip_from_world",
                settings.camera.clip_from_view(frame, 2.0, 1000.0) * settings.camera.view_from_world());
    program.set("eye", glm::vec3(settings.camera.eye()));
    program.set("seconds", static_cast<float>(frame.time));
    program.set("level", settings.level_metres);
    program.set("waves", settings.waves);
    program.set("wave_height", settings.wave_height_metres);
    program.set("wave_length", settings.wave_length_metres);
    program.bind("heights", heights);
    grid.draw();
}
