#include "common/mesh.hpp"

#include <numeric>

#include "common/error.hpp"

void Mesh::add_attributes(GlBuffer& buffer, const Layout& layout, GLsizei stride, GLuint divisor) {
    if (const auto described = static_cast<GLsizei>(sizeof(float)) * std::reduce(layout.begin(), layout.end());
        described != stride) {
        throw Error("a mesh's layout describes " + std::to_string(described) + " bytes, but its struct has " +
                    std::to_string(stride));
    }
    if (vertex_array == 0) glGenVertexArrays(1, vertex_array.put());
    glBindVertexArray(vertex_array);
    glGenBuffers(1, buffer.put());
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    std::size_t offset = 0;
    for (const int floats : layout) {
        glVertexAttribPointer(next_location, floats, GL_FLOAT, GL_FALSE, stride, byte_offset(offset));
        glVertexAttribDivisor(next_location, divisor);
        glEnableVertexAttribArray(next_location++);
        offset += floats * sizeof(float);
    }
}

void Mesh::set_indices(const std::vector<std::uint32_t>& indices) {
    glGenBuffers(1, index_buffer.put());
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, index_buffer);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(std::span(indices).size_bytes()), indices.data(),
                 GL_STATIC_DRAW);
    index_count = static_cast<GLsizei>(indices.size());
}

void Mesh::fill(GLuint buffer, std::span<const std::byte> bytes, GLenum usage) {
    glBindBuffer(GL_ARRAY_BUFFER, buffer);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), usage);
}

void Mesh::draw(GLenum mode) const {
    glBindVertexArray(vertex_array);
    if (index_count > 0) {
        glDrawElementsInstanced(mode, index_count, GL_UNSIGNED_INT, nullptr, instance_count);
    } else {
        glDrawArraysInstanced(mode, 0, vertex_count, instance_count);
    }
}

std::vector<std::uint32_t> grid_indices(int columns, int rows, std::uint32_t first) {
    std::vector<std::uint32_t> indices;
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < columns; ++column) {
            const std::uint32_t top_left = first + row * (columns + 1) + column;
            const std::uint32_t bottom_left = top_left + columns + 1;
            indices.insert(indices.end(),
                           {top_left, bottom_left, top_left + 1, top_left + 1, bottom_left, bottom_left + 1});
        }
    }
    return indices;
}

Mesh full_screen_triangle() {
    return {std::vector<glm::vec2>{{-1, -1}, {3, -1}, {-1, 3}}, {2}};
}
