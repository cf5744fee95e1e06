// Running a shader once and keeping its picture. Step 09f builds this.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

/// A square texture that repeats, with mipmaps. The shader is given `uv`, and writes four numbers from 0 to 1.
inline Texture bake_tile(const std::string& fragment_shader, int texels) {
    const Program program("include/full_screen.vert", fragment_shader);
    const Framebuffer target(glm::ivec2(texels), GL_RGBA8);
    target.bind();
    glDisable(GL_BLEND);
    program.use();
    full_screen_triangle().draw();
    return Texture(flipped(read_pixels(target.size())), GL_RGBA8, {GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT, GL_REPEAT});
}
