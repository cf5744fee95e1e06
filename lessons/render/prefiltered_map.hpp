// The surroundings as mirrors of six roughnesses show them, one in each level of a cube map. Step 18h builds this.
#pragma once

#include <array>

#include "lessons/render/cube_map.hpp"
#include "lessons/render/panorama_pixels.hpp"
#include "lessons/render/panorama_texture.hpp"

class PrefilteredMap {
public:
    explicit PrefilteredMap(const formats::Panorama& panorama) {
        const PanoramaTexture flat(resampled(panorama, {4 * side, 2 * side}));
        unit = flat.unit();
        const CubeMap sharp(side, GL_RGBA16F, 9);
        Program copy("include/skybox.vert", "include/panorama_to_cube.frag");
        copy.use();
        flat.bind(copy);
        glDisable(GL_BLEND);
        cube.paint(copy);
        sharp.paint(copy);
        sharp.make_mipmaps();

        Program blur("include/skybox.vert", "include/prefilter.frag");
        blur.use();
        sharp.bind(blur, "sharp");
        const std::array<int, last_level> samples{8, 64, 256, 1024, 1024};
        for (int level = 1; level <= last_level; ++level) {
            blur.set("alpha", std::pow(static_cast<float>(level) / last_level, 3.0f));
            blur.set("samples", by_quality(1, 2) * samples[level - 1]);
            cube.paint(blur, level);
        }
    }

    /// For prefiltered.glsl.
    void bind(Program& program) const {
        cube.bind(program, "prefiltered_map");
        program.set("prefiltered_unit", unit);
    }

private:
    static constexpr int side = 256, last_level = 5;
    CubeMap cube{side, GL_RGBA16F, last_level + 1};
    float unit;
};
