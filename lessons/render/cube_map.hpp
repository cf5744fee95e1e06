// Six square pictures that hold a colour for every direction. Step 15g builds this.
#pragma once

#include "common/texel_transfer.hpp"
#include "lessons/render/cube_shadow_map.hpp"
#include "lessons/render/skybox.hpp"

class CubeMap {
public:
    CubeMap() = default;
    /// Any colour format that Texture knows. Each mipmap level is half as wide as the one before.
    CubeMap(int side_texels, GLenum format, int levels = 1) : texels(side_texels) {
        const TexelTransfer transfer = transfer_for(format);
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, texture.put());
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        for (int level = 0; level < levels; ++level) {
            for (GLenum face = 0; face < 6; ++face) {
                glTexImage2D(GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, level, static_cast<GLint>(format), side(level),
                             side(level), 0, transfer.channels, transfer.type, nullptr);
            }
        }
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MAX_LEVEL, levels - 1);
        glTexParameteri(GL_TEXTURE_CUBE_MAP, GL_TEXTURE_MIN_FILTER, levels > 1 ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR);
        if (!context.es) glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);  // in OpenGL ES and WebGL it is always on
    }

    /// Sends drawing to one face, whose camera cube_face_from_world gives.
    void begin(GLenum face, int level = 0) const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_CUBE_MAP_POSITIVE_X + face, texture,
                               level);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(context.renderer + " cannot draw into a cube map of this format and size");
        }
        glViewport(0, 0, side(level), side(level));
        if (!context.es) glEnable(GL_FRAMEBUFFER_SRGB);
    }

    /// Runs a skybox's program, which must be in use, for every texel of one level.
    void paint(Program& program, int level = 0) const {
        const Skybox skybox;
        for (GLenum face = 0; face < 6; ++face) {
            begin(face, level);
            skybox.draw(program, cube_face_from_world(face, glm::vec3(0.0f), {1.0f, 2.0f}));
        }
    }

    /// Fills the other levels from the first.
    void make_mipmaps() const {
        glBindTexture(GL_TEXTURE_CUBE_MAP, texture);
        glGenerateMipmap(GL_TEXTURE_CUBE_MAP);
    }

    void bind(Program& program, const std::string& name) const { program.bind(name, texture, GL_TEXTURE_CUBE_MAP); }
    int side(int level = 0) const { return std::max(texels >> level, 1); }

private:
    int texels = 0;
    GlTexture texture;
    GlFramebuffer framebuffer;
};
