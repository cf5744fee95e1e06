// Memory to draw into that no shader will read. Step 15i builds this.
#pragma once

#include <glm/glm.hpp>

#include "common/gl.hpp"

using GlRenderbuffer = GlObject<glDeleteRenderbuffers>;

/// Makes one, and attaches it to the bound framebuffer. With `samples`, each pixel holds so many values.
inline GlRenderbuffer attach_renderbuffer(GLenum attachment, GLenum format, glm::ivec2 size, int samples = 0) {
    GlRenderbuffer renderbuffer;
    glGenRenderbuffers(1, renderbuffer.put());
    glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size.x, size.y);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    return renderbuffer;
}
