// 05b Transforms: one square, scaled, turned and moved by matrices.
// The two pictures differ only in the order of the same turn and move. Starts afresh.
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
    void load_shaders() override { program = Program("05_textured_cube/moved.vert", "05_textured_cube/unlit.frag"); }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();

        const glm::mat4 identity(1.0f);  // the matrix that changes nothing
        const auto radians = static_cast<float>(0.6 * frame.time);
        const glm::mat4 scale = glm::scale(identity, {0.36f, 0.24f, 1.0f});
        const glm::mat4 turn = glm::rotate(identity, radians, {0.0f, 0.0f, 1.0f});
        const glm::mat4 move = glm::translate(identity, {0.55f, 0.0f, 0.0f});
        const glm::mat4 fit = glm::scale(identity, {frame.square_scale(), 1.0f});

        program.set("clip_from_model", fit * move * turn * scale);  // read from the right: spins on the spot
        program.bind("picture", cat);
        square.draw();
        program.set("clip_from_model", fit * turn * move * scale);  // circles the middle
        program.bind("picture", cup);
        square.draw();
    }

private:
    Mesh square = make_square();
    Texture cat{read_image(find_data("assets/photos/chelsea.jpg"))};
    Texture cup{read_image(find_data("assets/photos/coffee.jpg"))};
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedCube>(argc, argv);
}
