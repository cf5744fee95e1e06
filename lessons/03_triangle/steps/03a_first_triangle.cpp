// 03a First triangle: three corners in a buffer, a vertex array that describes them, and a draw call.
#include <array>

#include "common/lesson.hpp"
#include "common/program.hpp"

class FirstTriangle : public Lesson {
public:
    FirstTriangle() {
        fill_buffer();
        describe_buffer();
    }

    void load_shaders() override { program = Program("03_triangle/shape.vert", "03_triangle/shape.frag"); }

    void draw(const Frame&) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        program.use();
        program.set("colour", glm::vec3(1.0f, 0.75f, 0.25f));
        glBindVertexArray(vertex_array);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

private:
    void fill_buffer() {
        const std::array<glm::vec2, 3> corners{{{-0.5f, -0.5f}, {0.5f, -0.5f}, {0.0f, 0.5f}}};
        glGenBuffers(1, buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glBufferData(GL_ARRAY_BUFFER, sizeof(corners), corners.data(), GL_STATIC_DRAW);
    }

    void describe_buffer() {
        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);  // attribute 0 is two floats from that buffer
        glEnableVertexAttribArray(0);
    }

    GlBuffer buffer;
    GlVertexArray vertex_array;
    Program program;
};

int main(int argc, char** argv) {
    return run<FirstTriangle>(argc, argv);
}
