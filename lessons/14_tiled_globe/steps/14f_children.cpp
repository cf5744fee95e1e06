// 14f Children: a tile starts as a quarter of its parent, so the tree can go on below the data.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/steps/14f_globe.hpp"

class TiledGlobe : public Lesson {
public:
    explicit TiledGlobe(Conditions& chosen) : now(chosen) {}

    void load_shaders() override { globe.load_shaders(); }

    void update(const Frame& frame) override {
        const auto ground = [&](const Geodetic& place) { return globe.ground_metres(place); };
        const auto steered = navigator.steer(globe.camera_at(now.pose, frame), frame.input, ground);
        now.pose = steered.value_or(now.pose);
        globe.update(frame, now);
    }

    void draw(const Frame& frame) override { globe.draw(frame, now); }
    bool busy() const override { return globe.stream.loading(); }

private:
    Conditions& now;
    Globe globe;
    GlobeNavigator navigator;
};

int main(int argc, char** argv) {
    return run<TiledGlobe, Conditions>(argc, argv);
}
