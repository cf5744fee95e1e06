// A framebuffer with several colour attachments, all of which one fragment shader writes.
#pragma once

#include <vector>

#include "common/error.hpp"
#include "common/texture.hpp"

class SeveralTargets {
public:
    SeveralTargets() { glGenFramebuffers(1, framebuffer.put()); }

    /// Sends drawing to these textures, which must be of one size. The first is the shader's output at location 0.
    void bind(const std::vector<GLuint>& colours, const Texture& depth) const {
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        std::vector<GLenum> attachments;
        for (const GLuint colour : colours) {
            attachments.push_back(GL_COLOR_ATTACHMENT0 + static_cast<GLenum>(attachments.size()));
            glFramebufferTexture2D(GL_FRAMEBUFFER, attachments.back(), GL_TEXTURE_2D, colour, 0);
        }
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
        glDrawBuffers(static_cast<GLsizei>(attachments.size()), attachments.data());
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(context.renderer + " cannot draw into these textures together; try a smaller --size");
        }
        glViewport(0, 0, depth.size().x, depth.size().y);
        if (!context.es) glEnable(GL_FRAMEBUFFER_SRGB);
    }

private:
    GlFramebuffer framebuffer;
};

/// Fills one of the bound colour attachments.
inline void clear_target(int index, glm::vec4 value = glm::vec4(0.0f)) {
    glClearBufferfv(GL_COLOR, index, &value.x);
}

/// Gives a texture that is read texel by texel this size, unless it has it already.
inline void fit_texture(Texture& texture, glm::ivec2 size, GLenum format) {
    if (texture.size() != size) texture = Texture(size, format, nullptr, {GL_NEAREST});
}
