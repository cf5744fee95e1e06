// Foam, which stays on the water after the crest that made it has passed. Step 22j builds this.
#pragma once

#include <optional>

#include "lessons/planet/wave_field.hpp"
#include "lessons/render/bake.hpp"

class SeaFoam {
public:
    explicit SeaFoam(int side)
        : latest({side, side * wave_cascades}, GL_RGBA32F, GL_NONE, {GL_NEAREST}),
          spare(latest.size(), GL_RGBA32F, GL_NONE, {GL_NEAREST}) {}

    void load_shaders() {
        program = Program("include/full_screen.vert", "include/foam_memory.frag");
        lace = bake_tile("include/foam_lace.frag", 512);
    }

    /// The waves' field, with the foam in its fourth number. After a jump in time, the recent past is played quickly.
    const Texture& over(WaveField& waves, const SeaWind& wind, double seconds) {
        constexpr double longest_gap = 1.0, replay_step = 0.4;  // seconds
        constexpr int replay_steps = 16;
        if (!last_seconds || seconds < *last_seconds || seconds > *last_seconds + longest_gap) {
            last_seconds.reset();
            for (int i = replay_steps; i > 0; --i) advance(waves, wind, seconds - i * replay_step);
        }
        advance(waves, wind, seconds);
        return latest.colour;
    }

    void bind(Program& reader) const { reader.bind("foam_lace", lace); }

private:
    void advance(WaveField& waves, const SeaWind& wind, double seconds) {
        constexpr double life_seconds = 4.0;
        const Texture& field = waves.at(wind, seconds);
        spare.bind();
        program.use();
        program.bind("field", field);
        program.bind("before", latest.colour);
        program.set("tile_metres", wave_tile_metres);
        program.set("kept",
                    last_seconds ? static_cast<float>(std::exp((*last_seconds - seconds) / life_seconds)) : 0.0f);
        triangle.draw();
        std::swap(latest, spare);
        last_seconds = seconds;
    }

    Framebuffer latest, spare;
    std::optional<double> last_seconds;
    Texture lace;
    Program program;
    Mesh triangle = full_screen_triangle();
};
