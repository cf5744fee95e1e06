// 13a Instanced dots: the land as thousands of copies of one square, in one draw call.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/steps/13a_land.hpp"

struct Settings {
    int dots = 20'000;
    bool sea = false;
    OrbitCamera camera = globe_camera({-46.0, 26.0});

    void describe(Options& options) {
        options.add("dots", dots, {1, 1e6}, "On the whole sphere, land and sea").flag_only();
        options.add("sea", sea, "Keep the dots that fall in the sea").flag_only();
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
    }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        stage.aim(settings.camera, frame);
    }

    void draw(const Frame& frame) override {
        stage.begin(frame);
        land.draw(stage);
        stage.finish(frame);
    }

private:
    Settings& settings;
    Stage stage;
    Land land;
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Settings>(argc, argv);
}
