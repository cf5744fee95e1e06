// 04 Coloured triangle: each corner's position and colour side by side in one buffer.
// A stride and an offset tell OpenGL how to pick them apart.
#include <array>
#include <cstddef>

#include "common/lesson.hpp"
#include "common/program.hpp"

struct Vertex {
    glm::vec2 position;
    glm::vec3 colour;
};

class ColouredTriangle : public Lesson {
public:
    ColouredTriangle() {
        const std::array<Vertex, 3> vertices{{
            {{-0.7f, -0.6f}, {1.0f, 0.0f, 0.0f}},
            {{0.7f, -0.6f}, {0.0f, 1.0f, 0.0f}},
            {{0.0f, 0.6f}, {0.0f, 0.0f, 1.0f}},
        }};
        glGenBuffers(1, buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, sizeof(vertices), vertices.data(), GL_STATIC_DRAW);

        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);
        const GLsizei stride = sizeof(Vertex);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, stride, byte_offset(offsetof(Vertex, position)));
        glVertexAttribPointer(1, 3, GL_FLOAT, GL_FALSE, stride, byte_offset(offsetof(Vertex, colour)));
        glEnableVertexAttribArray(0);
        glEnableVertexAttribArray(1);
    }

    void load_shaders() override {
        program = Program("04_coloured_triangle/colours.vert", "04_coloured_triangle/colours.frag");
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        program.use();
        program.set("square_scale", frame.square_scale());
        glBindVertexArray(vertex_array);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    GlBuffer buffer;
    GlVertexArray vertex_array;
    Program program;
};

int main(int argc, char** argv) {
    return run<ColouredTriangle>(argc, argv);
}
