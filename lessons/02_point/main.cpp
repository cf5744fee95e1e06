// 02 Point: compile and link two shaders, and draw one point with them.
// A uniform carries the point's position, so a click can move it.
#include <array>

#include "common/lesson.hpp"
#include "common/shader_source.hpp"

struct Settings {
    glm::dvec2 position{0.0, 0.0};
    float point_size = 48.0f;

    void describe(Options& options) {
        options.add("position", position, {"X,Y", {-1, 1}, {-1, 1}}, "Where the point is, in clip space");
        options.add("point-size", point_size, {1, 60}, "The length of its side");
        options.control("Click", "move the point");
    }
};

GlShader compile(GLenum stage, const std::string& name) {
    const ShaderSource source = read_shader(name);
    const char* text = source.text.c_str();

    GlShader shader(glCreateShader(stage));
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (!compiled) {
        std::array<char, 4096> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw Error(source.explain(log.data()));
    }
    return shader;
}

GlProgram link(const GlShader& vertex_shader, const GlShader& fragment_shader) {
    GlProgram program(glCreateProgram());
    glAttachShader(program, vertex_shader);
    glAttachShader(program, fragment_shader);
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (!linked) {
        std::array<char, 4096> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw Error(std::string("the shaders do not link:\n") + log.data());
    }
    return program;
}

class Point : public Lesson {
public:
    explicit Point(Settings& chosen) : settings(chosen) {
        glGenVertexArrays(1, vertex_array.put());  // OpenGL will not draw without one, even if it is empty
    }

    void load_shaders() override {
        const GlShader vertex_shader = compile(GL_VERTEX_SHADER, "02_point/point.vert");
        const GlShader fragment_shader = compile(GL_FRAGMENT_SHADER, "02_point/point.frag");
        program = link(vertex_shader, fragment_shader);
        position_location = glGetUniformLocation(program, "position");
        size_location = glGetUniformLocation(program, "size_pixels");
    }

    void update(const Frame& frame) override {
        if (frame.input.went_down || frame.input.down) {
            const glm::vec2 fraction = frame.input.mouse / glm::vec2(frame.size);  // 0 to 1, from the top left
            settings.position = {2.0f * fraction.x - 1.0f, 1.0f - 2.0f * fraction.y};
        }
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        const glm::vec2 position = settings.position;
        glUseProgram(program);
        glUniform2f(position_location, position.x, position.y);
        glUniform1f(size_location, settings.point_size * frame.pixel_ratio);
        glBindVertexArray(vertex_array);
        glDrawArrays(GL_POINTS, 0, 1);
    }

private:
    Settings& settings;
    GlVertexArray vertex_array;
    GlProgram program;
    GLint position_location = -1, size_location = -1;
};

int main(int argc, char** argv) {
    return run<Point, Settings>(argc, argv);
}
