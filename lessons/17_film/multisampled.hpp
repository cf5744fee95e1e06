// A float target with four samples of colour and depth in each pixel.
#pragma once

#include "common/error.hpp"
#include "common/framebuffer.hpp"
#include "lessons/render/renderbuffer.hpp"

class Multisampled {
public:
    void bind(glm::ivec2 wanted) {
        if (size != wanted) resize(wanted);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glViewport(0, 0, size.x, size.y);
    }

    /// Averages each pixel's samples into a target of the same size and format.
    void resolve_into(const Framebuffer& target) const {
        target.bind();
        glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
        glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    }

private:
    void resize(glm::ivec2 wanted) {
        size = wanted;
        glGenFramebuffers(1, framebuffer.put());
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        colour = attach_renderbuffer(GL_COLOR_ATTACHMENT0, GL_RGBA16F, size, 4);
        depth = attach_renderbuffer(GL_DEPTH_ATTACHMENT, GL_DEPTH_COMPONENT24, size, 4);
        if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
            throw Error(context.renderer + " cannot multisample floats; step 17k needs no multisampling");
        }
    }

    glm::ivec2 size{0};
    GlRenderbuffer colour, depth;
    GlFramebuffer framebuffer;
};
