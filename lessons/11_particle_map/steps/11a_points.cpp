// 11a Points: a picture with no texture and no triangles.
// Each pixel is a vertex, drawn as a square that shrinks with distance.
#include "common/lesson.hpp"
#include "lessons/11_particle_map/cloud.hpp"

struct Settings {
    int points = 3000;
    float fill = 0.7f;
    OrbitCamera camera = camera_above(60.0, 4.6);

    void describe(Options& options) {
        options.add("points", points, {100, 240000}, "The most points to make").flag_only();
        options.add("fill", fill, {0.1, 1.5}, "A point's width, as a share of the gap from one to the next");
        camera.describe(options);
    }
};

class ParticleMap : public Lesson {
public:
    explicit ParticleMap(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("11_particle_map/flat.vert", "11_particle_map/point.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("fill", settings.fill);
        cloud.draw(program, frame, settings.camera);
    }

private:
    Settings& settings;
    Image picture = within_budget(read_image(find_data("assets/photos/coffee.jpg")), settings.points);
    Cloud cloud{make_points(picture), picture.size};
    Program program;
};

int main(int argc, char** argv) {
    return run<ParticleMap, Settings>(argc, argv);
}
