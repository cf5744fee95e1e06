// 10b Lights: the same matt objects under five kinds of light, one at a time.
// Each kind answers two questions at every pixel: which way is the light, and how much of it arrives?
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"

struct Settings {
    int light = 4;
    float height = 0.3f, cone_degrees = 32.0f, penumbra = 0.3f;
    OrbitCamera camera = studio_camera;

    void describe(Options& options) {
        options.choose("light", light, {"ambient", "hemisphere", "directional", "point", "spot"}, "The kind of light");
        options.add("height", height, {0.02, 1}, "Metres from the floor up to the lamp");
        options.add("cone", cone_degrees, {2, 80}, "Degrees from the middle of the spotlight's beam to its edge");
        options.add("penumbra", penumbra, {0.01, 1}, "The share of that angle over which it fades");
        camera.describe(options);
    }
};

class KindsOfLight : public Lesson {
public:
    explicit KindsOfLight(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("10_lights_and_shadows/surface.vert", "10_lights_and_shadows/step_lights.frag");
    }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        const glm::vec3 lamp(0.2 * std::sin(0.6 * frame.time - 0.5), settings.height, 0.2f);
        program.use();
        program.set("kind", settings.light);
        program.set("spot.lamp.position", lamp);
        program.set("spot.lamp.colour", glm::vec3(0.12f, 0.11f, 0.09f));
        program.set("spot.axis", glm::normalize(-lamp));  // towards the middle of the floor
        program.set("spot.cos_outer", std::cos(glm::radians(settings.cone_degrees)));
        program.set("spot.cos_inner", std::cos(glm::radians(settings.cone_degrees * (1.0f - settings.penumbra))));
        studio.draw(program, frame, settings.camera);
    }

private:
    Settings& settings;
    Studio studio;
    Program program;
};

int main(int argc, char** argv) {
    return run<KindsOfLight, Settings>(argc, argv);
}
