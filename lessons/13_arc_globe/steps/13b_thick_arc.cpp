// 13b Thick arc: the shortest way between two places, as a line of any width.
// The vertex shader bends one flat ribbon along the great circle, and turns it to face the screen.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/arcs.hpp"
#include "lessons/13_arc_globe/dots.hpp"
#include "lessons/13_arc_globe/stage.hpp"

struct Settings {
    glm::dvec2 from{-118.41, 33.94}, to{-0.45, 51.47};  // Los Angeles and London
    float width = 4.0f, height = 1.0f;
    int segments = 40;
    OrbitCamera camera = globe_camera({-55.0, 25.0});

    void describe(Options& options) {
        options.add("from", from, longitude_latitude, "Where the arc starts");
        options.add("to", to, longitude_latitude, "Where it ends");
        options.add("width", width, {0.5, 8}, "In points");
        options.add("height", height, {0, 1.5}, "How far it rises: 0 lays it on the ground");
        options.add("segments", segments, {2, 100}, "The straight pieces that it is made of");
        camera.describe(options);
    }
};

class ThickArc : public Lesson {
public:
    explicit ThickArc(Settings& chosen) : settings(chosen), stage(chosen.camera) {
        land.set_instances(land_dots(read_image(find_data("assets/earth/ocean.png")), dots), {3});
    }

    void load_shaders() override {
        dot_program = Program("13_arc_globe/dot.vert", "13_arc_globe/dot.frag");
        arc_program = Program("13_arc_globe/arc.vert", "13_arc_globe/arc.frag");
        stage.load_shaders();
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        const std::vector<Arc> arcs{make_arc(settings.from, settings.to, {1.0f, 0.16f, 0.52f, 1.0f})};
        arc_mesh.set_vertices(ribbon(settings.segments));
        arc_mesh.set_instances(arcs, Arc::layout, GL_STREAM_DRAW);
    }

    void draw(const Frame& frame) override {
        stage.begin(frame);
        stage.use(dot_program, frame);
        dot_program.set("radius", dot_radius(dots));
        land.draw(GL_TRIANGLE_STRIP);

        stage.use(arc_program, frame);
        arc_program.set("width_points", settings.width);
        arc_program.set("height_scale", settings.height);
        arc_program.set("trim_points", 0.0f);
        arc_mesh.draw(GL_TRIANGLE_STRIP);
        stage.finish(frame);
    }

private:
    static constexpr int dots = 20'000;

    Settings& settings;
    Stage stage;
    Mesh land{square_corners, {2}}, arc_mesh{ribbon(1), {2, 2}};
    Program dot_program, arc_program;
};

int main(int argc, char** argv) {
    return run<ThickArc, Settings>(argc, argv);
}
