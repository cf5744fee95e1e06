// 05f Rounded edges: a few strips along each edge, which interpolated normals make look smooth.
// Starts from 05d.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/05_textured_cube/steps/05f_box.hpp"

struct Settings {
    float turn = -42.0f, tilt = 24.0f, light_angle = -48.0f;
    float rounding = 0.16f;

    void describe(Options& options) {
        options.add("turn", turn, {-180, 180}, "Degrees that the box starts turned by");
        options.add("tilt", tilt, {-90, 90}, "Degrees that its top leans towards you");
        options.add("light-angle", light_angle, {-180, 180}, "Degrees from behind you to the light");
        options.add("rounding", rounding, {0, 1}, "The edges' radius: 0 is sharp, and 1 is a ball").flag_only();
    }
};

class TexturedCube : public Lesson {
public:
    explicit TexturedCube(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("05_textured_cube/steps/05d_lit.vert", "05_textured_cube/diffuse.frag");  // with lighting
    }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::mat4 identity(1.0f);
        const glm::vec3 right(1.0f, 0.0f, 0.0f), up(0.0f, 1.0f, 0.0f), eye(0.0f, 0.0f, 4.0f);
        const auto turn_degrees = static_cast<float>(settings.turn + 15.0 * frame.time);
        const glm::mat4 world_from_model = glm::rotate(identity, glm::radians(settings.tilt), right) *
                                           glm::rotate(identity, glm::radians(turn_degrees), up) *
                                           glm::scale(identity, half_size);
        const glm::mat4 view_from_world = glm::lookAt(eye, glm::vec3(0.0f), up);
        const glm::mat4 clip_from_view = glm::scale(identity, {frame.square_scale(), 1.0f}) *
                                         glm::perspective(glm::radians(28.0f), 1.0f, 1.0f, 10.0f);
        const float light_radians = glm::radians(settings.light_angle);

        program.use();
        program.set("world_from_model", world_from_model);
        program.set("clip_from_world", clip_from_view * view_from_world);
        program.set("to_light", glm::normalize(glm::vec3(std::sin(light_radians), 0.4f, std::cos(light_radians))));
        box.draw();
    }

private:
    Settings& settings;
    glm::vec3 half_size{0.55f};
    Mesh box = make_box(settings.rounding);
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedCube, Settings>(argc, argv);
}
