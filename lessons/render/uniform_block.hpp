// Uniforms in a buffer, which many programs can read. Step 09d builds this.
#pragma once

#include <array>

#include "common/program.hpp"

/// Each block's name is given a numbered slot of its own, the first time that it is asked for.
inline GLuint slot_for(const std::string& block) {
    static std::map<std::string, GLuint> slots;
    return slots.try_emplace(block, static_cast<GLuint>(slots.size())).first->second;
}

/// Tells each of the program's blocks which slot to read from.
inline Program with_blocks(Program program) {
    GLint count = 0;
    glGetProgramiv(program.name(), GL_ACTIVE_UNIFORM_BLOCKS, &count);
    for (GLint index = 0; index < count; ++index) {
        std::array<char, 64> block{};
        glGetActiveUniformBlockName(program.name(), index, block.size(), nullptr, block.data());
        glUniformBlockBinding(program.name(), index, slot_for(block.data()));
    }
    return program;
}

class UniformBlock {
public:
    explicit UniformBlock(const std::string& block) : slot(slot_for(block)) { glGenBuffers(1, buffer.put()); }

    /// `values` must be laid out byte for byte as the block is.
    template <class Values>
    void fill(const Values& values) {
        glBindBufferBase(GL_UNIFORM_BUFFER, slot, buffer);
        glBufferData(GL_UNIFORM_BUFFER, sizeof(values), &values, GL_DYNAMIC_DRAW);
    }

private:
    GLuint slot;
    GlBuffer buffer;
};
