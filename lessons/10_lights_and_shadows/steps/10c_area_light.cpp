// 10c Area light: a glowing rectangle, as a window or a photographer's soft box is.
// A surface is lit by as much of its sky as the rectangle fills.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/shapes.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"

struct Settings {
    float width = 0.18f, height = 0.13f, bottom = 0.0f, brightness = 6.0f;
    OrbitCamera camera = studio_camera;

    void describe(Options& options) {
        options.add("width", width, {0.01, 0.6}, "The rectangle's width in metres");
        options.add("height", height, {0.01, 0.6}, "Its height");
        options.add("bottom", bottom, {-0.3, 0.3}, "How far its lower edge is above the floor");
        options.add("brightness", brightness, {0, 20}, "How bright it looks itself");
        camera.describe(options);
    }
};

class AreaLight : public Lesson {
public:
    explicit AreaLight(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("10_lights_and_shadows/surface.vert", "10_lights_and_shadows/step_area.frag");
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        const glm::vec3 centre(0.23f, settings.bottom + 0.5f * settings.height, 0.02f);
        const auto turn_degrees = static_cast<float>(-75.0 + 12.0 * std::sin(0.5 * frame.time));
        // The columns of a model matrix say where the model's x and y axes, and its origin, end up.
        const glm::mat4 world_from_panel =
            placed(centre, turn_degrees, 0.0f, {0.5f * settings.width, 0.5f * settings.height, 1.0f});
        program.use();
        program.set("panel.right", glm::vec3(world_from_panel[0]));
        program.set("panel.up", glm::vec3(world_from_panel[1]));
        program.set("panel.centre", glm::vec3(world_from_panel[3]));
        program.set("panel.colour", settings.brightness * glm::vec3(1.0f, 0.9f, 0.75f));

        program.set("glows", 0);
        studio.draw(program, frame, settings.camera);
        program.set("glows", 1);
        Prop{"panel", &square, world_from_panel}.draw(program);
    }

private:
    Settings& settings;
    Studio studio;
    Mesh square = make_square();
    Program program;
};

int main(int argc, char** argv) {
    return run<AreaLight, Settings>(argc, argv);
}
