// Four tiles of sea, each with its own band of wavelengths. Step 22e builds this.
#pragma once

#include "lessons/planet/sea_wind.hpp"
#include "lessons/render/fft.hpp"

constexpr int wave_cascades = 4;
/// No tile is a whole number of another, so their sum takes very long to repeat.
inline const glm::vec4 wave_tile_metres(1543.0f, 211.0f, 29.0f, 3.97f);

class WaveField {
public:
    float choppiness = 1.2f;
    int side = by_quality(128, 256);

    void load_shaders() {
        fft.load_shaders();
        program = Program("include/full_screen.vert", "include/wave_field.frag");
    }

    /// The cascades, one above another. A texel is the water's shift in x, y and z, in metres, and a zero.
    const Texture& at(const SeaWind& wind, double seconds) {
        fft.bind();
        program.use();
        wind.apply(program, seconds);
        program.set("choppiness", choppiness);
        program.set("side", side);
        for (int cascade = 0; cascade < wave_cascades; ++cascade) {
            glViewport(0, cascade * side, side, side);
            program.set("tile_metres", wave_tile_metres[cascade]);
            program.set("band", band(cascade));
            triangle.draw();
        }
        return fft.transform();
    }

private:
    /// Each cascade begins at the wavelength where the one before it ends.
    glm::vec2 band(int cascade) const {
        constexpr float most_crests = 32.0f;
        const float fewest =
            cascade == 0 ? 0.0f : most_crests * wave_tile_metres[cascade] / wave_tile_metres[cascade - 1];
        return {fewest, cascade + 1 < wave_cascades ? most_crests : static_cast<float>(side) / 3.0f};
    }

    Fft fft{side, wave_cascades};
    Program program;
    Mesh triangle = full_screen_triangle();
};
