// The cascades as textures that repeat and have mipmaps, for wave_maps.glsl. Step 22f builds this.
#pragma once

#include <array>

#include "lessons/planet/wave_field.hpp"

class WaveMaps {
public:
    explicit WaveMaps(int texels) : side(texels) {
        constexpr std::array<GLenum, 2> both{GL_COLOR_ATTACHMENT0, GL_COLOR_ATTACHMENT1};
        for (int cascade = 0; cascade < wave_cascades; ++cascade) {
            glGenFramebuffers(1, layers[cascade].put());
            glBindFramebuffer(GL_FRAMEBUFFER, layers[cascade]);
            glFramebufferTextureLayer(GL_FRAMEBUFFER, both[0], shifts, 0, cascade);
            glFramebufferTextureLayer(GL_FRAMEBUFFER, both[1], slopes, 0, cascade);
            glDrawBuffers(2, both.data());
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    void load_shaders() { program = Program("include/full_screen.vert", "include/wave_maps.frag"); }

    void update(const Texture& field) {
        glViewport(0, 0, side, side);
        program.use();
        program.bind("field", field);
        program.set("tile_metres", wave_tile_metres);
        for (int cascade = 0; cascade < wave_cascades; ++cascade) {
            glBindFramebuffer(GL_FRAMEBUFFER, layers[cascade]);
            program.set("cascade", cascade);
            triangle.draw();
        }
        for (const GlTexture* map : {&shifts, &slopes}) {
            glBindTexture(GL_TEXTURE_2D_ARRAY, *map);
            glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        }
    }

    /// `origin` is the place on the sea, in metres, that the shader calls (0, 0). Keep it near the eye.
    void bind(Program& reader, glm::dvec2 origin) const {
        reader.set("wave_tile_metres", wave_tile_metres);
        reader.set("wave_origin_u", glm::vec4(glm::fract(origin.x / glm::dvec4(wave_tile_metres))));
        reader.set("wave_origin_v", glm::vec4(glm::fract(origin.y / glm::dvec4(wave_tile_metres))));
        reader.set("wave_texels", static_cast<float>(side));
    }
    void bind_shifts(Program& reader) const { reader.bind("wave_shifts", shifts, GL_TEXTURE_2D_ARRAY); }
    void bind_slopes(Program& reader) const { reader.bind("wave_slopes", slopes, GL_TEXTURE_2D_ARRAY); }

private:
    GlTexture make_map() const {
        GlTexture map;
        glGenTextures(1, map.put());
        glBindTexture(GL_TEXTURE_2D_ARRAY, map);
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA16F, side, side, wave_cascades, 0, GL_RGBA, GL_FLOAT, nullptr);
        const GLint filter = by_quality(GL_LINEAR_MIPMAP_NEAREST, GL_LINEAR_MIPMAP_LINEAR);  // one level, or two
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, filter);
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        return map;
    }

    int side;
    GlTexture shifts = make_map(), slopes = make_map();
    std::array<GlFramebuffer, wave_cascades> layers;
    Program program;
    Mesh triangle = full_screen_triangle();
};
