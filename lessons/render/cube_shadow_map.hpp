// The depths that a point light sees in every direction. Step 10e builds this.
#pragma once

#include <array>
#include <glm/gtc/matrix_transform.hpp>

#include "lessons/render/shadow_map.hpp"

/// The camera for one face, from 0 to 5. OpenGL lays down their order, and which way up each is stored.
inline glm::mat4 cube_face_from_world(GLenum face, glm::vec3 centre, glm::vec2 near_far) {
    const std::array<glm::vec3, 6> ahead{{{1, 0, 0}, {-1, 0, 0}, {0, 1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}}};
    const std::array<glm::vec3, 6> up{{{0, -1, 0}, {0, -1, 0}, {0, 0, 1}, {0, 0, -1}, {0, -1, 0}, {0, -1, 0}}};
    return glm::perspective(glm::radians(90.0f), 1.0f, near_far.x, near_far.y) *
           glm::lookAt(centre, centre + ahead[face], up[face]);
}

class CubeShadowMap {
public:
    explicit CubeShadowMap(int side_texels) : texels(side_texels) {
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, texture.put());
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        for (GLenum face = 0; face < 6; ++face) allocate_depths(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, texels);
        read_depths_as(GL_TEXTURE_CUBE_MAP, DepthReading::depths);  // so that it needs no mipmaps
        if (!context.es) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
    }

    /// Clears one face, and sends drawing there.
    void begin(GLenum face) const {
        draw_depths_into(framebuffer, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, texture, texels);
    }

    void bind(Program& program, const std::string& sampler, DepthReading reading) const {
        program.bind(sampler, texture, GL_TEXTURE_CUBE_MAP);
        read_depths_as(GL_TEXTURE_CUBE_MAP, reading);
    }

    int side() const { return texels; }

private:
    int texels;
    GlTexture texture;
    GlFramebuffer framebuffer;
};
