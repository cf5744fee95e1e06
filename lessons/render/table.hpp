// A function of two numbers, worked out by a shader and kept in a texture. Step 21d builds this.
#pragma once

#include "lessons/render/float_target.hpp"
#include "lessons/render/uniform_block.hpp"

class Table {
public:
    explicit Table(glm::ivec2 size) { fit_float_target(target, size); }

    /// The program must be in use. Drawing is left going to the table.
    void fill(Program& program) {
        target.bind();
        program.set("table_size", glm::vec2(target.size()));
        cover_viewport(triangle);
    }

    operator GLuint() const { return target.colour; }

private:
    Framebuffer target;
    Mesh triangle = full_screen_triangle();
};

inline Program table_program(const std::string& fragment_shader) {
    return with_blocks(Program("include/table.vert", fragment_shader));
}

/// Binds a table to the program in use, unless that has no need of it.
inline void bind_if_read(Program& program, const char* sampler, GLuint table, GLenum target = GL_TEXTURE_2D) {
    GLuint index = GL_INVALID_INDEX;
    glGetUniformIndices(program.name(), 1, &sampler, &index);
    if (index != GL_INVALID_INDEX) program.bind(sampler, table, target);
}
