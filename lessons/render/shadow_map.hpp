// What a light sees, as a texture of depths. Step 10d builds this.
#pragma once

#include "common/error.hpp"
#include "common/program.hpp"

/// Gives the bound texture, or one face of it, room for depths.
inline void allocate_depths(GLenum image, int side) {
    glTexImage2D(image, 0, GL_DEPTH_COMPONENT24, side, side, 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_INT, nullptr);
}

/// Clears that texture or face, and sends drawing there.
inline void draw_depths_into(GLuint framebuffer, GLenum image, GLuint texture, int side) {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, image, texture, 0);
    const GLenum no_colour = GL_NONE;
    glDrawBuffers(1, &no_colour);
    glReadBuffer(no_colour);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        throw Error(context.renderer + " cannot draw into a shadow map of " + std::to_string(side) + " texels a side");
    }
    glViewport(0, 0, side, side);
    glEnable(GL_DEPTH_TEST);
    glClear(GL_DEPTH_BUFFER_BIT);
}

/// What a shader's look-up gives: the depth itself, or the answer of one comparison, or a blend of four answers.
enum class DepthReading { depths, one_comparison, four_comparisons };

inline void read_depths_as(GLenum target, DepthReading reading) {
    const GLint filter = reading == DepthReading::four_comparisons ? GL_LINEAR : GL_NEAREST;
    const GLint mode = reading == DepthReading::depths ? GL_NONE : GL_COMPARE_REF_TO_TEXTURE;
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(target, GL_TEXTURE_COMPARE_MODE, mode);
}

class FlatShadowMap {
public:
    explicit FlatShadowMap(int side_texels) : texels(side_texels) {
        glGenFramebuffers(1, framebuffer.put());
        glGenTextures(1, texture.put());
        glBindTexture(GL_TEXTURE_2D, texture);
        allocate_depths(GL_TEXTURE_2D, texels);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    }

    /// Clears the map, and sends drawing there.
    void begin() const { draw_depths_into(framebuffer, GL_TEXTURE_2D, texture, texels); }

    void bind(Program& program, const std::string& sampler, DepthReading reading) const {
        program.bind(sampler, texture);
        read_depths_as(GL_TEXTURE_2D, reading);
    }

    int side() const { return texels; }

private:
    int texels;
    GlTexture texture;
    GlFramebuffer framebuffer;
};
