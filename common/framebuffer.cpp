#include "common/framebuffer.hpp"

#include "common/error.hpp"

Framebuffer::Framebuffer(glm::ivec2 size, GLenum colour_format, GLenum depth_format, Sampling sampling) {
    const GLint bound_before = gl_integer(GL_FRAMEBUFFER_BINDING);
    glGenFramebuffers(1, framebuffer.put());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    if (colour_format != GL_NONE) {
        colour = Texture(size, colour_format, nullptr, sampling);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, colour, 0);
    } else {
        glDrawBuffers(1, &colour_format);
        glReadBuffer(GL_NONE);
    }
    if (depth_format != GL_NONE) {
        depth = Texture(size, depth_format, nullptr, {GL_NEAREST});
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    }
    const GLenum status = glCheckFramebufferStatus(GL_FRAMEBUFFER);
    glBindFramebuffer(GL_FRAMEBUFFER, bound_before);
    if (status != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(context.renderer + " cannot draw into a " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    " texture of this format; try a smaller --size");
    }
}

void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, size().x, size().y);
    if (!context.es) glEnable(GL_FRAMEBUFFER_SRGB);  // ES always encodes for an sRGB texture
}

void bind_window(glm::ivec2 size) {
    glBindFramebuffer(GL_FRAMEBUFFER, 0);
    glViewport(0, 0, size.x, size.y);
    if (!context.es) glDisable(GL_FRAMEBUFFER_SRGB);  // shaders encode for the window, as WebGL requires
}

namespace {

/// From a multisampled window, Mesa's glReadPixels takes one sample of each pixel. A copy averages them.
Image read_averaged(glm::ivec2 size) {
    const GLint texture_before = gl_integer(GL_TEXTURE_BINDING_2D);
    GlTexture copy;
    glGenTextures(1, copy.put());
    glBindTexture(GL_TEXTURE_2D, copy);
    glCopyTexImage2D(GL_TEXTURE_2D, 0, GL_RGB, 0, 0, size.x, size.y, 0);
    glBindTexture(GL_TEXTURE_2D, texture_before);

    GlFramebuffer holder;  // deleting it binds the window again
    glGenFramebuffers(1, holder.put());
    glBindFramebuffer(GL_READ_FRAMEBUFFER, holder);
    glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, copy, 0);
    return read_pixels(size);
}

}  // namespace

Image read_pixels(glm::ivec2 size) {
    if (gl_integer(GL_READ_FRAMEBUFFER_BINDING) == 0 && gl_integer(GL_SAMPLES) > 1) return read_averaged(size);
    Image image(size);
    glReadPixels(0, 0, size.x, size.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    return flipped(std::move(image));
}
