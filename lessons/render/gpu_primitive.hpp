// One primitive of a model on the GPU, with a buffer for each of its arrays. Step 16b builds this.
#pragma once

#include <span>

#include "common/gl.hpp"
#include "formats/models/model.hpp"

class GpuPrimitive {
public:
    explicit GpuPrimitive(const formats::Primitive& data)
        : mode(static_cast<GLenum>(data.mode)), index_count(static_cast<GLsizei>(data.indices.size())) {
        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);
        add_attribute(0, data.positions);
        add_attribute(1, data.normals);
        add_attribute(2, data.uvs[0]);
        add_attribute(3, data.uvs[1]);
        add_attribute(4, data.colours);
        add_attribute(5, data.tangents);
        add_attribute(6, data.joints, GL_UNSIGNED_SHORT);
        add_attribute(7, data.weights);
        add_buffer(GL_ELEMENT_ARRAY_BUFFER, std::as_bytes(std::span(data.indices)));
    }

    void draw() const {
        glBindVertexArray(vertex_array);
        glDrawElements(mode, index_count, GL_UNSIGNED_INT, nullptr);
    }

private:
    void add_buffer(GLenum target, std::span<const std::byte> bytes) {
        glGenBuffers(1, buffers.emplace_back().put());
        glBindBuffer(target, buffers.back());
        glBufferData(target, static_cast<GLsizeiptr>(bytes.size()), bytes.data(), GL_STATIC_DRAW);
    }

    template <class Vector>
    void add_attribute(GLuint location, const std::vector<Vector>& values, GLenum type = GL_FLOAT) {
        if (values.empty()) return;  // the shader then reads (0, 0, 0, 1)
        add_buffer(GL_ARRAY_BUFFER, std::as_bytes(std::span(values)));
        glVertexAttribPointer(location, Vector::length(), type, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(location);
    }

    GLenum mode;
    GLsizei index_count;
    GlVertexArray vertex_array;
    std::vector<GlBuffer> buffers;
};
