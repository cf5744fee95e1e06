// 13g Turns: the routes take turns to draw themselves, by a timetable.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/steps/13g_world.hpp"

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Conditions& chosen) : settings(chosen) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        world.update(frame, settings);
    }

    void draw(const Frame& frame) override { world.draw(frame); }

private:
    Conditions& settings;
    World world{us_flights(), city_ways()};
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Conditions>(argc, argv);
}
