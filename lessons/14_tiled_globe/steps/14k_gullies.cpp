// 14k Gullies: each level adds made-up detail as fine as its own cells.
#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/steps/14k_globe.hpp"
#include "lessons/planet/globe_flight.hpp"

class TiledGlobe : public Lesson {
public:
    explicit TiledGlobe(Conditions& chosen) : now(chosen) {
        if (now.fly_to) flight = GlobeFlight(now.pose, *now.fly_to);
    }

    void load_shaders() override { globe.load_shaders(); }

    void update(const Frame& frame) override {
        const auto ground = [&](const Geodetic& place) { return globe.ground_metres(place); };
        const auto steered = navigator.steer(globe.camera_at(now.pose, frame), frame.input, ground);
        now.pose = steered.value_or(now.pose);
        if (steered) flight.reset();
        if (flight) now.pose = flight->pose_at(frame.time);
        globe.update(frame, now);
    }

    void draw(const Frame& frame) override { globe.draw(frame, now); }
    bool busy() const override { return globe.stream.loading(); }

private:
    Conditions& now;
    Globe globe;
    GlobeNavigator navigator;
    std::optional<GlobeFlight> flight;
};

int main(int argc, char** argv) {
    return run<TiledGlobe, Conditions>(argc, argv);
}
