// Textures to draw into instead of the window. Step 06e makes the same calls by hand.
#pragma once

#include "common/texture.hpp"

class Framebuffer {
public:
    Framebuffer() = default;
    /// Either format may be GL_NONE. With GL_SRGB8_ALPHA8, shaders write, blend and read linear light.
    Framebuffer(glm::ivec2 size, GLenum colour_format, GLenum depth_format = GL_NONE, Sampling sampling = {GL_LINEAR});

    /// Sends drawing here, with a viewport to match.
    void bind() const;
    /// Compare this with `frame.size` on each frame, and make a new framebuffer when they differ.
    glm::ivec2 size() const { return glm::max(colour.size(), depth.size()); }

    Texture colour, depth;

private:
    GlFramebuffer framebuffer;
};

/// Sends drawing to the window again. The runner does this before each frame.
void bind_window(glm::ivec2 size);

/// The pixels of the bound framebuffer.
Image read_pixels(glm::ivec2 size);
