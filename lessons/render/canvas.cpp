#include "lessons/render/canvas.hpp"

#include "common/error.hpp"

void Canvas::resize(glm::ivec2 wanted) {
    picture = Texture(wanted, GL_SRGB8_ALPHA8, nullptr, {GL_LINEAR});
    depth = Texture(wanted, GL_DEPTH_COMPONENT24, nullptr, {GL_NEAREST});
    glGenFramebuffers(1, framebuffer.put());
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, picture, 0);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, depth, 0);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(context.renderer + " cannot draw into a canvas of this size; try a smaller --size");
    }
}

void Canvas::bind(const Frame& frame, float scale) {
    constexpr float longest_side = 4096.0f;  // a window larger than this has fine enough pixels already
    const glm::vec2 window(frame.size);
    scale = std::min(scale, std::max(1.0f, longest_side / std::max(window.x, window.y)));
    const glm::ivec2 wanted(glm::ceil(window * scale));
    if (size() != wanted) resize(wanted);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glViewport(0, 0, wanted.x, wanted.y);
    if (!context.es) glEnable(GL_FRAMEBUFFER_SRGB);  // in OpenGL ES and WebGL it is always on
}

void Canvas::show(const Frame& frame) {
    bind_window(frame.size);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_BLEND);
    program.use();
    program.bind("canvas", picture);
    const GLint filter = size() == frame.size ? GL_NEAREST : GL_LINEAR;
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    triangle.draw();
}
