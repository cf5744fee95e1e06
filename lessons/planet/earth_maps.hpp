// The Earth's four maps, for shaders/include/earth_maps.glsl. Step 06c builds this.
// It needs the assets earth/day.jpg, night.jpg, clouds.jpg, ocean.png and slopes.png.
#pragma once

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"

class EarthMaps {
public:
    /// The program must be in use.
    void bind(Program& program) const {
        program.bind("day_map", day);
        program.bind("night_map", night);
        program.bind("cloud_map", cloud);
        program.bind("surface_map", surface);
    }

private:
    static Image load(const std::string& name) { return read_image(find_data("assets/earth/" + name)); }

    /// Slopes in red and green, and the ocean mask in blue: one look-up instead of two.
    static Image slopes_and_ocean() {
        Image both = load("slopes.png");
        const Image ocean = load("ocean.png");
        if (ocean.size != both.size) throw Error("ocean.png and slopes.png must be the same size");
        for (std::size_t i = 0; i < both.pixels.size(); ++i) both.pixels[i].b = ocean.pixels[i].r;
        return both;
    }

    // Reading the nearest mipmap, rather than blending two, halves the cost of a look-up.
    static constexpr Sampling sampling{GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT, GL_CLAMP_TO_EDGE};
    Texture day{load("day.jpg"), GL_SRGB8_ALPHA8, sampling};
    Texture night{load("night.jpg"), GL_R8, sampling};
    Texture cloud{load("clouds.jpg"), GL_R8, sampling};
    Texture surface{slopes_and_ocean(), GL_RGBA8, sampling};
};
