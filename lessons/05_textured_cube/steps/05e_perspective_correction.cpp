// 05e Perspective-correct interpolation: a slanting square drawn without it, and with it done by hand.
// Starts from 05b.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"

Mesh make_square() {
    const std::vector<SurfaceVertex> vertices{
        {{-1, 1, 0}, {0, 0, 1}, {0, 0}},  // position, normal and uv
        {{-1, -1, 0}, {0, 0, 1}, {0, 1}},
        {{1, -1, 0}, {0, 0, 1}, {1, 1}},
        {{1, 1, 0}, {0, 0, 1}, {1, 0}},
    };
    return {vertices, {3, 3, 2}, {0, 1, 2, 0, 2, 3}};
}

class TexturedCube : public Lesson {
public:
    void load_shaders() override {
        program = Program("05_textured_cube/slanted.vert", "05_textured_cube/slanted.frag");
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();

        const glm::mat4 identity(1.0f);  // the matrix that changes nothing
        const auto radians = static_cast<float>(-0.85 - 0.15 * std::sin(frame.time));
        const glm::mat4 lean = glm::rotate(identity, radians, {1.0f, 0.0f, 0.0f});
        const glm::mat4 push_away = glm::translate(identity, {0.0f, 0.0f, -2.4f});
        const glm::mat4 lens = glm::perspective(glm::radians(72.0f), 1.0f, 0.5f, 10.0f);
        const glm::mat4 fit = glm::scale(identity, {frame.square_scale(), 1.0f});

        program.bind("picture", cat);
        for (const bool corrected : {false, true}) {
            const glm::mat4 slide = glm::translate(identity, {corrected ? 0.88f : -0.88f, 0.1f, 0.0f});
            program.set("clip_from_model", fit * slide * lens * push_away * lean);
            program.set("corrected", corrected);
            square.draw();
        }
    }

private:
    Mesh square = make_square();
    Texture cat{read_image(find_data("assets/photos/chelsea.jpg"))};
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedCube>(argc, argv);
}
