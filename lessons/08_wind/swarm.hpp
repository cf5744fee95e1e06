// Particles that live in the GPU's memory, four floats each, and are moved by transform feedback.
#pragma once

#include <glm/glm.hpp>

#include "common/gl.hpp"

class Swarm {
public:
    /// The particles hold nothing in particular until a shader has given birth to them.
    explicit Swarm(int particle_count = 0) : count(particle_count) {
        const auto bytes = static_cast<GLsizeiptr>(sizeof(glm::vec4)) * count;
        for (GlBuffer* buffer : {&newest, &spare}) {
            glGenBuffers(1, buffer->put());
            glBindBuffer(GL_ARRAY_BUFFER, *buffer);
            glBufferData(GL_ARRAY_BUFFER, bytes, nullptr, GL_DYNAMIC_COPY);
        }
        glGenVertexArrays(1, vertex_array.put());
    }

    /// Draws each particle as a point, with the program that is in use, and keeps what that program captures.
    void step() {
        glBindVertexArray(vertex_array);
        glBindBuffer(GL_ARRAY_BUFFER, newest);  // read from one buffer...
        glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, spare);  // ...and write to the other

        glBeginTransformFeedback(GL_POINTS);
        glDrawArrays(GL_POINTS, 0, count);
        glEndTransformFeedback();

        glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, 0);
        std::swap(newest, spare);
    }

    int size() const { return count; }
    GLuint buffer() const { return newest; }

private:
    int count;
    GlBuffer newest, spare;
    GlVertexArray vertex_array;
};
