// The land's dots, as instances of one square. One attribute moves on with each vertex, and the other with each copy.
#pragma once

#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/steps/13a_stage.hpp"

class Land {
public:
    Land() {
        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);

        glGenBuffers(1, corner_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, corner_buffer);
        glBufferData(GL_ARRAY_BUFFER, 4 * sizeof(glm::vec2), square_corners.data(), GL_STATIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);

        glGenBuffers(1, centre_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, centre_buffer);
        glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(1);
        glVertexAttribDivisor(1, 1);  // attribute 1 moves on once for each instance
    }

    void load_shaders() { program = Program("13_arc_globe/dot.vert", "13_arc_globe/dot.frag"); }

    void scatter(const Image& ocean, int count) {
        const std::vector<glm::vec3> centres = land_dots(ocean, count);
        instances = static_cast<GLsizei>(centres.size());
        radius = dot_radius(count);
        glBindBuffer(GL_ARRAY_BUFFER, centre_buffer);
        glBufferData(GL_ARRAY_BUFFER, instances * GLsizeiptr{sizeof(glm::vec3)}, centres.data(), GL_STATIC_DRAW);
    }

    void draw(const Stage& stage) {
        stage.use(program);
        program.set("radius", radius);
        glBindVertexArray(vertex_array);
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, instances);
    }

private:
    GlVertexArray vertex_array;
    GlBuffer corner_buffer, centre_buffer;
    GLsizei instances = 0;
    float radius = 0.0f;
    Program program;
};
