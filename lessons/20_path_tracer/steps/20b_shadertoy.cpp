// 20b Shadertoy: runs any shader that is written as a mainImage function.
// Starts afresh.
#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "lessons/render/stages.hpp"

struct Settings {
    Path shader;

    void describe(Options& options) { options.add("shader", shader, "A text file with a mainImage function in it"); }
};

Program toy_from(const Path& file) {
    if (file.empty()) return {"include/full_screen.vert", "20_path_tracer/toy.frag"};
    if (read_file(file, 4).find("mainImage") == std::string::npos) {
        throw Error(to_text(file) + " has no mainImage function; save the text of the shader's Image tab in it");
    }
    const std::string opening = read_file(find_data("shaders/20_path_tracer/shadertoy.glsl"));
    const std::string name = to_text(std::filesystem::absolute(file));
    return link_stages({{GL_VERTEX_SHADER, "include/full_screen.vert"}, {GL_FRAGMENT_SHADER, name, opening}});
}

class Toy : public Lesson {
public:
    explicit Toy(Settings& chosen) : now(chosen) {}

    void load_shaders() override { program = toy_from(now.shader); }

    void open(const Path& path) override {
        program = toy_from(path);
        now.shader = path;
    }

    void update(const Frame& frame) override {
        const Input& input = frame.input;
        const glm::vec2 place(input.mouse.x, static_cast<float>(frame.size.y) - input.mouse.y);
        if (input.went_down) pressed_at = place;
        if (input.down) dragged_to = place;
        mouse = {dragged_to, pressed_at * glm::vec2(input.down ? 1.0f : -1.0f, input.went_down ? 1.0f : -1.0f)};
        if (frame.step > 0.0f) ++frames;
    }

    void draw(const Frame& frame) override {
        program.use();
        program.set("iResolution", glm::vec3(frame.size, 1.0f));
        program.set("iTime", static_cast<float>(frame.time));
        program.set("iTimeDelta", frame.step);
        program.set("iFrame", frames);
        program.set("iMouse", mouse);
        triangle.draw();
    }

private:
    Settings& now;
    Program program;
    Mesh triangle = full_screen_triangle();
    glm::vec2 pressed_at{0.0f}, dragged_to{0.0f};
    glm::vec4 mouse{0.0f};
    int frames = 0;
};

int main(int argc, char** argv) {
    return run<Toy, Settings>(argc, argv);
}
