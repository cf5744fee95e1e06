// 06a Sphere: a generated ball with a map on it, lit as the cube was.
// An orbit camera goes round it.
#include "common/camera.hpp"
#include "common/lesson.hpp"
#include "common/program.hpp"
#include "lessons/planet/sphere.hpp"

struct Settings {
    OrbitCamera camera{.look = {20.0, 15.0}, .distance = 4.4, .distances = {1.2, 20.0}, .surface_radius = 1.0};
    int columns = 128;

    void describe(Options& options) {
        camera.describe(options);
        options.add("columns", columns, {4, 1024}, "How many slices the sphere has").flag_only();
    }
};

class Sphere : public Lesson {
public:
    explicit Sphere(Settings& settings) : camera(settings.camera), sphere(make_sphere(settings.columns)) {}

    void load_shaders() override { program = Program("06_earth/globe.vert", "06_earth/plain.frag"); }

    void update(const Frame& frame) override { camera.update(frame); }

    void draw(const Frame& frame) override {
        glEnable(GL_CULL_FACE);  // a ball never hides its own front, so it needs no depth test
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        program.use();
        program.set("clip_from_world", camera.clip_from_view(frame, 0.05, 50.0) * camera.view_from_world());
        program.set("to_sun", glm::vec3(direction_from_degrees(camera.look + glm::dvec2(-35.0, 10.0))));
        program.bind("day_map", day_map);
        sphere.draw();
    }

private:
    OrbitCamera& camera;
    Mesh sphere;
    Texture day_map{read_image(find_data("assets/earth/day.jpg")), GL_SRGB8_ALPHA8, map_sampling};
    Program program;
};

int main(int argc, char** argv) {
    return run<Sphere, Settings>(argc, argv);
}
