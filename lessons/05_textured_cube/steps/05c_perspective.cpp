// 05c Perspective: model, view and projection matrices turn a cube into a picture of one.
// The depth test and face culling decide what is in front; the panel switches them off.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "lessons/05_textured_cube/cube.hpp"

struct Settings {
    bool depth_test = true, culling = true;
    float field_of_view = 35.0f;

    void describe(Options& options) {
        options.add("depth-test", depth_test, "Keep only the nearest surface in each pixel");
        options.add("culling", culling, "Skip triangles that face away");
        options.add("field-of-view", field_of_view, {10, 120}, "Degrees from the bottom of the frame to the top");
    }
};

class TexturedCube : public Lesson {
public:
    explicit TexturedCube(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("05_textured_cube/moved.vert", "05_textured_cube/unlit.frag"); }

    void draw(const Frame& frame) override {
        settings.depth_test ? glEnable(GL_DEPTH_TEST) : glDisable(GL_DEPTH_TEST);
        settings.culling ? glEnable(GL_CULL_FACE) : glDisable(GL_CULL_FACE);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program.use();
        program.bind("picture", texture);

        const glm::vec3 eye(0.0f, 0.0f, 6.5f), target(1.0f, 0.0f, 0.0f), up(0.0f, 1.0f, 0.0f);
        const glm::mat4 view_from_world = glm::lookAt(eye, target, up);
        const glm::mat4 clip_from_view =
            glm::perspective(glm::radians(settings.field_of_view), frame.aspect(), 0.5f, 50.0f);

        for (const float step : {0.0f, 1.0f, 2.0f}) {  // the nearest cube first
            const glm::mat4 move = glm::translate(glm::mat4(1.0f), step * glm::vec3(3.2f, 0.0f, -3.6f));
            const glm::mat4 world_from_model =
                glm::rotate(move, static_cast<float>(0.8 + 0.4 * frame.time), {0.7f, -1.0f, -0.25f});
            program.set("clip_from_model", clip_from_view * view_from_world * world_from_model);
            box.draw();
        }
    }

private:
    Settings& settings;
    Mesh box = make_cube();
    Texture texture{read_image(find_data("assets/photos/astronaut.jpg"))};
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedCube, Settings>(argc, argv);
}
