// The Earth's four maps, for shaders/include/earth_maps.glsl. Step 06c builds this.
// It needs the assets earth/day.jpg, night.jpg, clouds.jpg, ocean.png and slopes.png.
#pragma once

#include <stb_image_resize.h>

#include "common/error.hpp"
#include "common/files.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"

class EarthMaps {
public:
    /// Slopes in red and green, the ocean mask in blue and clouds in alpha: one look-up instead of three.
    EarthMaps() {
        Image all = load("slopes.png");
        const Image ocean = load("ocean.png"), clouds = load_clouds(all.size);
        if (ocean.size != all.size) throw Error("ocean.png and slopes.png must be the same size");
        for (std::size_t i = 0; i < all.pixels.size(); ++i) {
            all.pixels[i].b = ocean.pixels[i].r;
            all.pixels[i].a = clouds.pixels[i].r;
        }
        surface = Texture(all, GL_RGBA8, sampling);
        cloud = Texture(clouds, GL_R8, sampling);
    }

    /// The program must be in use.
    void bind(Program& program) const {
        program.bind("day_map", day);
        program.bind("night_map", night);
        program.bind("cloud_map", cloud);
        program.bind("surface_map", surface);
    }

private:
    static Image load(const std::string& name) { return read_image(find_data("assets/earth/" + name)); }

    /// The clouds have fewer texels than the surface, so stb stretches them to fit.
    static Image load_clouds(glm::ivec2 size) {
        const Image original = load("clouds.jpg");
        Image stretched(size);
        const glm::ivec2 from = original.size;
        if (!stbir_resize_uint8(&original.pixels[0].r, from.x, from.y, 0, &stretched.pixels[0].r, size.x, size.y, 0, 4))
            throw Error("there is not enough memory for the clouds");
        return stretched;
    }

    // Reading the nearest mipmap, rather than blending two, halves the cost of a look-up.
    static constexpr Sampling sampling{GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT, GL_CLAMP_TO_EDGE};
    Texture day{load("day.jpg"), GL_SRGB8_ALPHA8, sampling};
    Texture night{load("night.jpg"), GL_R8, sampling};
    Texture cloud, surface;
};
