// 03 Triangle: corners in a buffer, joined up in each of seven ways.
// The buffer is rewritten on every frame to make them move.
#include <array>
#include <cmath>

#include "common/lesson.hpp"
#include "common/program.hpp"

const std::array<GLenum, 7> modes{GL_TRIANGLES, GL_TRIANGLE_STRIP, GL_TRIANGLE_FAN, GL_POINTS,
                                  GL_LINES,     GL_LINE_STRIP,     GL_LINE_LOOP};
const std::vector<std::string> mode_names{"triangles", "triangle-strip", "triangle-fan", "points",
                                          "lines",     "line-strip",     "line-loop"};

const std::array<std::vector<glm::vec2>, 3> shapes{{
    {{-0.7f, -0.6f}, {0.7f, -0.6f}, {0.0f, 0.6f}},
    {{-0.8f, -0.5f}, {0.8f, -0.5f}, {0.8f, 0.5f}, {-0.8f, -0.5f}, {0.8f, 0.5f}, {-0.8f, 0.5f}},
    {{-0.3f, -0.6f}, {-0.9f, 0.0f}, {-0.2f, 0.1f}, {-0.3f, 0.7f}, {0.5f, 0.6f}, {0.9f, -0.3f}},
}};

struct Settings {
    std::size_t mode = 0, shape = 0;

    void describe(Options& options) {
        options.choose("mode", mode, mode_names, "How the corners are joined");
        options.choose("shape", shape, {"triangle", "rectangle", "six-corners"}, "Which corners are drawn");
        options.control("M", "next mode");
        options.control("N", "next shape");
    }
};

class Triangle : public Lesson {
public:
    explicit Triangle(Settings& chosen) : settings(chosen) {
        glGenBuffers(1, buffer.put());
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        glGenVertexArrays(1, vertex_array.put());
        glBindVertexArray(vertex_array);
        glVertexAttribPointer(0, 2, GL_FLOAT, GL_FALSE, 0, nullptr);
        glEnableVertexAttribArray(0);
    }

    void load_shaders() override { program = Program("03_triangle/shape.vert", "03_triangle/shape.frag"); }

    void update(const Frame& frame) override {
        if (frame.input.pressed("M")) settings.mode = (settings.mode + 1) % modes.size();
        if (frame.input.pressed("N")) settings.shape = (settings.shape + 1) % shapes.size();

        corners = shapes[settings.shape];
        const auto sway = static_cast<float>(0.2 * std::sin(2.0 * frame.time));
        for (glm::vec2& corner : corners) {
            corner.x += sway * corner.y;  // the top leans one way and the bottom the other
            corner *= frame.square_scale();
        }
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        const auto bytes = static_cast<GLsizeiptr>(corners.size() * sizeof(glm::vec2));
        glBufferData(GL_ARRAY_BUFFER, bytes, corners.data(), GL_DYNAMIC_DRAW);
    }

    void draw(const Frame&) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        const auto count = static_cast<GLsizei>(corners.size());
        program.use();
        glBindVertexArray(vertex_array);
        program.set("colour", glm::vec3(0.35f, 0.55f, 0.85f));
        glDrawArrays(GL_POINTS, 0, count);  // marks the corners
        program.set("colour", glm::vec3(1.0f, 0.75f, 0.25f));
        glDrawArrays(modes[settings.mode], 0, count);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.shape != 2) return;  // only the six corners need numbers
        for (std::size_t i = 0; i < corners.size(); ++i) {
            overlay.text(frame.pixel_from_clip(corners[i]), std::to_string(i), glm::vec4(1.0f), {1.6f, 1.1f});
        }
    }

private:
    Settings& settings;
    std::vector<glm::vec2> corners;
    GlBuffer buffer;
    GlVertexArray vertex_array;
    Program program;
};

int main(int argc, char** argv) {
    return run<Triangle, Settings>(argc, argv);
}
