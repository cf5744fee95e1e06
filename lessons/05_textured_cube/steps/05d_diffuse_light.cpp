// 05d Diffuse light: a plain cube, bright where it faces the light.
// One dot product of the surface's normal and the light's direction does it.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/05_textured_cube/box.hpp"

class DiffuseLight : public Lesson {
public:
    void load_shaders() override { program = Program("05_textured_cube/lit.vert", "05_textured_cube/diffuse.frag"); }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::vec3 eye(0.0f, 3.0f, 6.0f), up(0.0f, 1.0f, 0.0f);
        const glm::mat4 world_from_model = glm::rotate(glm::mat4(1.0f), static_cast<float>(0.6 + 0.4 * frame.time), up);
        program.use();
        program.set("world_from_model", world_from_model);
        program.set("normal_matrix", glm::mat3(world_from_model));  // right so long as the model only turns
        program.set("clip_from_world", glm::perspective(glm::radians(35.0f), frame.aspect(), 0.5f, 50.0f) *
                                           glm::lookAt(eye, glm::vec3(0.0f), up));
        program.set("to_light", glm::normalize(glm::vec3(0.6f, 1.0f, 0.5f)));
        cube.draw();
    }

private:
    Mesh cube = make_box(0.2f);
    Program program;
};

int main(int argc, char** argv) {
    return run<DiffuseLight>(argc, argv);
}
