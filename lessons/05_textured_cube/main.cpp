// 05 Textured cube: pictures on glossy boxes, which stand on a polished floor.
// It is step 05i, with a mouse to turn the boxes and pictures of your own to put on the middle one.
#include <glm/gtc/matrix_transform.hpp>

#include "common/lesson.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"
#include "formats/pictures/pictures.hpp"
#include "lessons/05_textured_cube/box.hpp"

struct Settings {
    Path texture;
    float turn = -28.0f, tilt = 15.0f, light_angle = -40.0f;
    float rounding = 0.16f;
    float ambient = 0.35f, gloss = 0.8f, shininess = 80.0f;

    void describe(Options& options) {
        options.add("texture", texture, "Your own picture");
        options.add("turn", turn, {-180, 180}, "Degrees that the box starts turned by");
        options.add("tilt", tilt, {-90, 90}, "Degrees that its top leans towards you");
        options.add("light-angle", light_angle, {-180, 180}, "Degrees from behind you to the light");
        options.add("rounding", rounding, {0, 1}, "The edges' radius: 0 is sharp, and 1 is a ball").flag_only();
        options.add("ambient", ambient, {0, 1}, "Light that reaches every surface");
        options.add("gloss", gloss, {0, 2}, "The highlight's brightness");
        options.add("shininess", shininess, {1, 1000, true}, "The highlight's tightness");
        options.control("Drag", "turn the boxes");
        options.control("Drop a file", "show that picture");
    }
};

/// Half the width, height and depth of a box for this picture. Every such box fits the same ball, of radius 1.
glm::vec3 half_size_for(glm::vec2 picture_size) {
    return glm::normalize(glm::vec3(picture_size, std::min(picture_size.x, picture_size.y)));
}

Texture photo(const std::string& name) {
    return Texture(read_image(find_data("assets/photos/" + name)));
}

struct Exhibit {
    Texture texture;
    glm::vec3 half_size;
    Mesh box;
    glm::vec3 foot;      // where it stands on the floor
    float turn_degrees;  // added to the turn that they all share
};

class TexturedCube : public Lesson {
public:
    explicit TexturedCube(Settings& chosen) : settings(chosen) {
        exhibits.push_back(make_exhibit(photo("chelsea.jpg"), 1.0f, {0.0f, 0.0f, 0.0f}, 0.0f));
        exhibits.push_back(make_exhibit(photo("astronaut.jpg"), 0.62f, {-1.58f, 0.0f, -1.0f}, 68.0f));
        exhibits.push_back(make_exhibit(photo("coffee.jpg"), 0.62f, {1.55f, 0.0f, -1.0f}, -12.0f));
        if (!settings.texture.empty()) open(settings.texture);
    }

    void load_shaders() override {
        program = Program("05_textured_cube/lit.vert", "05_textured_cube/cube.frag");  // with lighting
        reflection = Program("05_textured_cube/lit.vert", "05_textured_cube/reflection.frag");
        backdrop = Program("05_textured_cube/moved.vert", "05_textured_cube/backdrop.frag");
    }

    void open(const Path& path) final {
        Texture picture(formats::read_picture(path, {.longest_side = gl_integer(GL_MAX_TEXTURE_SIZE)}));
        exhibits[0] = make_exhibit(std::move(picture), 1.0f, glm::vec3(0.0f), 0.0f);
    }

    void update(const Frame& frame) override {
        const glm::vec2 degrees = 180.0f * frame.input.drag / static_cast<float>(frame.size.y);
        settings.turn = std::remainder(settings.turn + degrees.x, 360.0f);
        settings.tilt = std::clamp(settings.tilt + degrees.y, -90.0f, 90.0f);
    }

    void draw(const Frame& frame) override {
        const glm::mat4 identity(1.0f);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        backdrop.use();
        backdrop.set("clip_from_model", glm::scale(identity, {1.0f, 1.0f, 0.0f}));
        backdrop.set("frame_size", glm::vec2(frame.size));
        wall.draw();
        glEnable(GL_DEPTH_TEST);
        glClear(GL_DEPTH_BUFFER_BIT);

        const float half_height = exhibits[0].half_size.y, lift = 0.3f * (1.0f - half_height);
        const glm::mat4 world_from_floor = glm::rotate(identity, glm::radians(settings.tilt), right) *
                                           glm::translate(identity, (lift - half_height) * up);
        const float light_radians = glm::radians(settings.light_angle);
        program.use();
        program.set("to_light", glm::normalize(glm::vec3(std::sin(light_radians), 0.4f, std::cos(light_radians))));
        program.set("eye", eye);
        program.set("ambient", settings.ambient);
        program.set("gloss", settings.gloss);
        program.set("shininess", settings.shininess);
        draw_exhibits(frame, program, world_from_floor);

        const glm::mat4 floor_from_world = glm::inverse(world_from_floor);
        if ((floor_from_world * glm::vec4(eye, 1.0f)).y <= 0.0f) return;  // there is no reflection from underneath
        reflection.use();
        reflection.set("floor_from_world", floor_from_world);
        reflection.set("frame_size", glm::vec2(frame.size));
        glFrontFace(GL_CW);
        draw_exhibits(frame, reflection, world_from_floor * glm::scale(identity, {1.0f, -1.0f, 1.0f}));
        glFrontFace(GL_CCW);
    }

private:
    Exhibit make_exhibit(Texture picture, float size, glm::vec3 foot, float turn_degrees) const {
        const glm::vec3 half_size = size * half_size_for(picture.size());
        return {std::move(picture), half_size, make_box(settings.rounding, half_size), foot, turn_degrees};
    }

    void draw_exhibits(const Frame& frame, Program& in_use, const glm::mat4& world_from_floor) const {
        const glm::mat4 identity(1.0f);
        const glm::mat4 view_from_world = glm::lookAt(eye, glm::vec3(0.0f), up);
        const glm::mat4 clip_from_view = glm::scale(identity, {frame.square_scale(), 1.0f}) *
                                         glm::perspective(glm::radians(28.0f), 1.0f, 1.0f, 10.0f);
        in_use.set("clip_from_world", clip_from_view * view_from_world);

        for (const Exhibit& exhibit : exhibits) {
            const auto turn_degrees = static_cast<float>(settings.turn + exhibit.turn_degrees + 15.0 * frame.time);
            const glm::mat4 world_from_model =
                world_from_floor * glm::translate(identity, exhibit.foot + exhibit.half_size.y * up) *
                glm::rotate(identity, glm::radians(turn_degrees), up) * glm::scale(identity, exhibit.half_size);
            in_use.set("world_from_model", world_from_model);
            in_use.set("normal_matrix", glm::transpose(glm::inverse(glm::mat3(world_from_model))));
            in_use.bind("picture", exhibit.texture);
            exhibit.box.draw();
        }
    }

    const glm::vec3 right{1.0f, 0.0f, 0.0f}, up{0.0f, 1.0f, 0.0f}, eye{0.0f, 0.0f, 4.0f};
    Settings& settings;
    std::vector<Exhibit> exhibits;
    Mesh wall = make_cube();
    Program program, reflection, backdrop;
};

int main(int argc, char** argv) {
    return run<TexturedCube, Settings>(argc, argv);
}
