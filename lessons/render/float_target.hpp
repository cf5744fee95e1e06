// A framebuffer whose colours are floats, and so do not stop at 1. Step 17b builds this.
#pragma once

#include "common/error.hpp"
#include "common/framebuffer.hpp"
#include "common/mesh.hpp"

/// OpenGL 3.3 can always draw into floats. OpenGL ES 3.0 and WebGL 2 need an extension, so try it with one pixel.
inline void require_float_target(GLenum format) {
    try {
        const Framebuffer trial(glm::ivec2(1), format, GL_NONE, {GL_NEAREST});
    } catch (const Error&) {
        throw Error(context.renderer + " cannot draw into floating-point textures (EXT_color_buffer_float), " +
                    "which this lesson needs; try another browser or a newer graphics driver");
    }
}

/// Gives `target` this size, unless it has it already. Only 16-bit floats can be filtered and blended everywhere.
inline void fit_float_target(Framebuffer& target, glm::ivec2 size, GLenum format = GL_RGBA16F, GLenum depth = GL_NONE) {
    if (target.size() == size) return;
    require_float_target(format);
    const bool half = format == GL_RGBA16F || format == GL_RG16F || format == GL_R16F;
    target = Framebuffer(size, format, depth, {GLenum(half ? GL_LINEAR : GL_NEAREST)});
}

/// Runs the program in use on every pixel of the viewport, whatever state the scene has left behind.
inline void cover_viewport(const Mesh& triangle) {
    for (const GLenum state : {GL_DEPTH_TEST, GL_STENCIL_TEST, GL_CULL_FACE, GL_BLEND}) glDisable(state);
    triangle.draw();
}
