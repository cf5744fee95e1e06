// 06a Sphere: a generated ball with a map on it, and a camera that goes round it.
// Starts afresh.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/sphere.hpp"

struct Settings {
    OrbitCamera camera{.look = {-8.0, 26.0}, .distance = 4.4, .distances = {1.2, 20.0}, .surface_radius = 1.0};
    int columns = 128;

    void describe(Options& options) {
        camera.describe(options);
        options.add("columns", columns, {4, 1024}, "How many slices the sphere has").flag_only();
    }
};

class Earth : public Lesson {
public:
    explicit Earth(Settings& chosen) : settings(chosen), camera(chosen.camera) {}

    void load_shaders() override { ground = Program("06_earth/steps/06a_globe.vert", "06_earth/steps/06a_earth.frag"); }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        const glm::mat4 clip_from_world = camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world();
        const glm::vec3 to_sun = direction_from_degrees(camera.look + glm::dvec2(-35.0, 10.0));
        draw_ground(clip_from_world, to_sun);
    }

private:
    void draw_ground(const glm::mat4& clip_from_world, glm::vec3 to_sun) {
        ground.use();
        ground.set("clip_from_world", clip_from_world);
        ground.set("to_sun", to_sun);
        ground.bind("day_map", day_map);
        sphere.draw();
    }

    Settings& settings;
    OrbitCamera& camera;
    Mesh sphere = make_sphere(settings.columns);
    Texture day_map{read_image(find_data("assets/earth/day.jpg")), GL_SRGB8_ALPHA8, map_sampling};
    Program ground;
};

int main(int argc, char** argv) {
    return run<Earth, Settings>(argc, argv);
}
