// A function of three numbers, worked out by a shader and kept in a 3D texture. Step 21i builds this.
#pragma once

#include "lessons/render/table.hpp"

class Volume {
public:
    /// The format is GL_RGBA16F or GL_R16F.
    Volume(glm::ivec3 texels, GLint format, GLint wrap) : size(texels) {
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, texture.put());
        glBindTexture(GL_TEXTURE_3D, texture);
        const GLenum channels = format == GL_R16F ? GL_RED : GL_RGBA;
        glTexImage3D(GL_TEXTURE_3D, 0, format, size.x, size.y, size.z, 0, channels, GL_FLOAT, nullptr);
        glTexParameteri(GL_TEXTURE_3D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
        for (const GLenum axis : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T, GL_TEXTURE_WRAP_R}) {
            glTexParameteri(GL_TEXTURE_3D, axis, wrap);
        }
    }

    /// As for a Table. The shader's uniform `slice` runs from 0 to 1.
    void fill(Program& program) {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size.x, size.y);
        program.set("table_size", glm::vec2(size));
        for (int layer = 0; layer < size.z; ++layer) {
            glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0, layer);
            program.set("slice", static_cast<float>(layer) / static_cast<float>(size.z - 1));
            cover_viewport(triangle);
        }
    }

    operator GLuint() const { return texture; }

private:
    glm::ivec3 size;
    GlTexture texture;
    GlFramebuffer framebuffer;
    Mesh triangle = full_screen_triangle();
};
