// A 2D texture. Step 05a makes the same calls by hand.
#pragma once

#include "common/gl.hpp"
#include "common/image.hpp"

struct Sampling {
    GLenum filter = GL_LINEAR_MIPMAP_LINEAR;  ///< for shrinking; a mipmap filter also has the mipmaps made
    GLenum wrap_u = GL_CLAMP_TO_EDGE;
    GLenum wrap_v = GL_CLAMP_TO_EDGE;
};

class Texture {
public:
    Texture() = default;

    /// A picture, with v = 0 along its top; one over the GPU's limit is scaled down. GL_SRGB8_ALPHA8 is for colours,
    /// which shaders then read as linear light multiplied by alpha. GL_RGBA8 is for numbers, which stay as they are,
    /// and GL_R8 keeps only the red ones.
    explicit Texture(Image image, GLenum format = GL_SRGB8_ALPHA8, Sampling sampling = {});

    /// Tightly packed texels: bytes for the 8-bit formats, floats for the floating-point ones, or null to draw into.
    Texture(glm::ivec2 texel_count, GLenum format, const void* texels, Sampling sampling = {GL_LINEAR});

    glm::ivec2 size() const { return dimensions; }
    operator GLuint() const { return texture; }

private:
    GlTexture texture;
    glm::ivec2 dimensions{0};
};
