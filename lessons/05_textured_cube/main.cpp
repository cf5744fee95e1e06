// 05 Textured cube: a picture on a glossy box of the same proportions.
// It is step 05h, with a mouse to turn the box and pictures of your own to put on it.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "formats/pictures/pictures.hpp"
#include "lessons/05_textured_cube/box.hpp"

struct Settings {
    Path texture;
    float turn = -42.0f, tilt = 24.0f, light_angle = -48.0f;
    float rounding = 0.16f;
    float ambient = 0.12f, gloss = 0.8f, shininess = 80.0f;

    void describe(Options& options) {
        options.add("texture", texture, "Your own picture");
        options.add("turn", turn, {-180, 180}, "Degrees that the box starts turned by");
        options.add("tilt", tilt, {-90, 90}, "Degrees that its top leans towards you");
        options.add("light-angle", light_angle, {-180, 180}, "Degrees from behind you to the light");
        options.add("rounding", rounding, {0, 1}, "The edges' radius: 0 is sharp, and 1 is a ball").flag_only();
        options.add("ambient", ambient, {0, 1}, "Light that reaches every surface");
        options.add("gloss", gloss, {0, 2}, "The highlight's brightness");
        options.add("shininess", shininess, {1, 1000, true}, "The highlight's tightness");
        options.control("Drag", "turn the box");
        options.control("Drop a file", "show that picture");
    }
};

/// Half the width, height and depth of a box for this picture. Every such box fits the same ball, of radius 1.
glm::vec3 half_size_for(glm::vec2 picture_size) {
    return glm::normalize(glm::vec3(picture_size, std::min(picture_size.x, picture_size.y)));
}

class TexturedCube : public Lesson {
public:
    explicit TexturedCube(Settings& chosen) : settings(chosen) {
        open(settings.texture.empty() ? find_data("assets/photos/chelsea.jpg") : settings.texture);
    }

    void load_shaders() override {
        program = Program("05_textured_cube/lit.vert", "05_textured_cube/cube.frag");  // with lighting
    }

    void open(const Path& path) final {
        texture = Texture(formats::read_picture(path, {.longest_side = gl_integer(GL_MAX_TEXTURE_SIZE)}));
        half_size = half_size_for(texture.size());
        box = make_box(settings.rounding, half_size);
    }

    void update(const Frame& frame) override {
        const glm::vec2 degrees = 180.0f * frame.input.drag / static_cast<float>(frame.size.y);
        settings.turn = std::remainder(settings.turn + degrees.x, 360.0f);
        settings.tilt = std::clamp(settings.tilt + degrees.y, -90.0f, 90.0f);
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
        program.set("normal_matrix", glm::transpose(glm::inverse(glm::mat3(world_from_model))));
        program.set("clip_from_world", clip_from_view * view_from_world);
        program.set("to_light", glm::normalize(glm::vec3(std::sin(light_radians), 0.4f, std::cos(light_radians))));
        program.set("eye", eye);
        program.set("ambient", settings.ambient);
        program.set("gloss", settings.gloss);
        program.set("shininess", settings.shininess);
        program.bind("picture", texture);
        box.draw();
    }

private:
    Settings& settings;
    Texture texture;
    glm::vec3 half_size{1.0f};
    Mesh box;
    Program program;
};

int main(int argc, char** argv) {
    return run<TexturedCube, Settings>(argc, argv);
}
