// 04a Two buffers: positions in one and colours in another.
// The shader gives its attributes no locations, so we ask for the ones that the linker chose.
#include <array>

#include "common/lesson.hpp"
#include "common/program.hpp"

class TwoBuffers : public Lesson {
public:
    TwoBuffers() {
        const std::array<glm::vec2, 3> positions{{{-0.7f, -0.6f}, {0.7f, -0.6f}, {0.0f, 0.6f}}};
        glGenBuffers(1, position_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, position_buffer);
        glBufferData(GL_ARRAY_BUFFER, sizeof(positions), positions.data(), GL_STATIC_DRAW);

        const std::array<glm::vec3, 3> colours{{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}};
        glGenBuffers(1, colour_buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, colour_buffer);
        glBufferData(GL_ARRAY_BUFFER, sizeof(colours), colours.data(), GL_STATIC_DRAW);
    }

    void load_shaders() override {
        program = Program("04_coloured_triangle/unnumbered.vert", "04_coloured_triangle/colours.frag");
        glGenVertexArrays(1, vertex_array.put());  // a new program may have new locations
        glBindVertexArray(vertex_array);
        connect("position", position_buffer, 2);
        connect("colour", colour_buffer, 3);
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("square_scale", frame.square_scale());
        glBindVertexArray(vertex_array);
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void report(Report& report) const override {
        for (const std::string name : {"weight", "colour", "position"}) {
            report.set("locations/" + name, glGetAttribLocation(program.name(), name.c_str()));
        }
    }

private:
    void connect(const char* attribute, GLuint buffer, int floats) const {
        const GLint location = glGetAttribLocation(program.name(), attribute);
        if (location == -1) return;  // the shader does not use it
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(location);
    }

    GlBuffer position_buffer, colour_buffer;
    GlVertexArray vertex_array;
    Program program;
};

int main(int argc, char** argv) {
    return run<TwoBuffers>(argc, argv);
}
