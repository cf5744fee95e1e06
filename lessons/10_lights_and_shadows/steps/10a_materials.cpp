// 10a Materials: five pears of one colour under one light.
// They differ only in the formula that the fragment shader uses.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/shapes.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"

struct Settings {
    float light_angle = -35.0f, gloss = 0.6f, shininess = 30.0f;

    void describe(Options& options) {
        options.add("light-angle", light_angle, {-180, 180}, "Degrees from behind you to the light");
        options.add("gloss", gloss, {0, 2}, "The highlight's brightness");
        options.add("shininess", shininess, {1, 1000, true}, "The highlight's tightness");
    }
};

class Materials : public Lesson {
public:
    explicit Materials(Settings& chosen) : settings(chosen) {}

    void load_shaders() override {
        program = Program("10_lights_and_shadows/surface.vert", "10_lights_and_shadows/step_materials.frag");
    }

    void draw(const Frame& frame) override {
        const OrbitCamera camera = camera_for(frame);
        program.use();
        begin_picture(program, frame, camera);
        program.set("eye", glm::vec3(camera.eye()));
        program.set("to_light", glm::vec3(direction_from_degrees({settings.light_angle, 30.0})));
        program.set("gloss", settings.gloss);
        program.set("shininess", settings.shininess);
        for (int material = 0; material < 5; ++material) {
            program.set("material", material);
            const glm::mat4 where = placed({0.1f * (material - 2), 0.0f, 0.0f});
            Prop{"pear", &pear, where, {.colour = {0.55f, 0.07f, 0.03f}}}.draw(program);
            Prop{"stalk", &stalk, where, {.colour = {0.25f, 0.13f, 0.05f}}}.draw(program);
        }
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (frame.size.x < 5.0f * overlay.measure(material_labels[4]).x) return;  // they would overlap
        const OrbitCamera camera = camera_for(frame);
        const glm::mat4 clip_from_world = camera.clip_from_view(frame, 0.05, 8.0) * camera.view_from_world();
        for (int material = 0; material < 5; ++material) {
            const glm::vec4 clip = clip_from_world * glm::vec4(0.1f * (material - 2), -0.01f, 0.0f, 1.0f);
            overlay.text(frame.pixel_from_clip(clip / clip.w), material_labels[material], glm::vec4(1.0f),
                         {0.5f, 0.0f});
        }
    }

private:
    /// It has a wider lens in a narrower window, so that all five fit.
    static OrbitCamera camera_for(const Frame& frame) {
        return {.distance = 2.0,
                .field_of_view_degrees = 15.5 / std::clamp(frame.aspect(), 1.0f, 3.0f),
                .target = {0.0, 0.055, 0.0}};
    }

    Settings& settings;
    Mesh pear = make_pear(48), stalk = make_stalk();
    Program program;
};

int main(int argc, char** argv) {
    return run<Materials, Settings>(argc, argv);
}
