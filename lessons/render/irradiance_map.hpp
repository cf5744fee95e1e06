// The light that falls on a surface, for every way that it can face. Step 18b builds this.
#pragma once

#include "lessons/render/cube_map.hpp"
#include "lessons/render/float_target.hpp"
#include "lessons/render/panorama_pixels.hpp"
#include "lessons/render/panorama_texture.hpp"

class IrradianceMap {
public:
    explicit IrradianceMap(const formats::Panorama& panorama) {
        require_float_target(GL_RGBA16F);
        const PanoramaTexture coarse(resampled(panorama, {64, 32}));
        Program program("include/skybox.vert", "include/irradiance.frag");
        program.use();
        program.bind("panorama", coarse.texels());
        glDisable(GL_BLEND);
        cube.paint(program);
        unit = coarse.unit();
    }

    /// For irradiance.glsl.
    void bind(Program& program) const {
        cube.bind(program, "irradiance_map");
        program.set("irradiance_unit", unit);
    }

private:
    CubeMap cube{16, GL_RGBA16F};
    float unit;
};
