// 13b Thick arc: the shortest way between two places, as a line of any width.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/steps/13a_land.hpp"
#include "lessons/13_arc_globe/steps/13b_arcs.hpp"

struct Settings {
    int dots = 20'000;
    bool sea = false;
    glm::dvec2 from{-118.41, 33.94}, to{-0.45, 51.47};  // Los Angeles and London
    ArcLook look{.width_points = 4.0f};
    int segments = 40;
    OrbitCamera camera = globe_camera({-46.0, 26.0});

    void describe(Options& options) {
        options.add("dots", dots, {1, 1e6}, "On the whole sphere, land and sea").flag_only();
        options.add("sea", sea, "Keep the dots that fall in the sea").flag_only();
        options.add("from", from, longitude_latitude, "Where the arc starts");
        options.add("to", to, longitude_latitude, "Where it ends");
        look.describe(options);
        options.add("segments", segments, {2, 100}, "The straight pieces that it is made of");
        camera.describe(options);
    }
};

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Settings& chosen) : settings(chosen) {
        const Image ocean = settings.sea ? Image({1, 1}) : read_ocean();
        land.scatter(ocean, settings.dots);
    }

    void load_shaders() override {
        stage.load_shaders();
        land.load_shaders();
        arcs.load_shaders();
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        stage.aim(settings.camera, frame);
        arcs.set({make_arc(settings.from, settings.to, {1.0f, 0.16f, 0.52f, 1.0f})}, settings.segments);
    }

    void draw(const Frame& frame) override {
        stage.begin(frame);
        land.draw(stage);
        arcs.draw(stage, settings.look);
        stage.finish(frame);
    }

private:
    Settings& settings;
    Stage stage;
    Land land;
    Arcs arcs;
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Settings>(argc, argv);
}
