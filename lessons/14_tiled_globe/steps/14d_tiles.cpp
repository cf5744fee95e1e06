// 14d Tiles: each tile's files become a picture and four meshes, drawn relative to the eye.
// Starts afresh.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/steps/14d_globe.hpp"

class TiledGlobe : public Lesson {
public:
    explicit TiledGlobe(Conditions& chosen) : now(chosen) {}

    void load_shaders() override { globe.load_shaders(); }

    void update(const Frame& frame) override {
        const auto steered = navigator.steer(Globe::camera_at(now.pose, frame), frame.input, Globe::ground_metres);
        now.pose = steered.value_or(now.pose);
    }

    void draw(const Frame& frame) override { globe.draw(frame, now); }

private:
    Conditions& now;
    Globe globe;
    GlobeNavigator navigator;
};

int main(int argc, char** argv) {
    return run<TiledGlobe, Conditions>(argc, argv);
}
