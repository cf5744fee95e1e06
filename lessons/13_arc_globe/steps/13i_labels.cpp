// 13i Labels: a legend, and a card for any place or route that is pointed at.
#include "common/lesson.hpp"
#include "lessons/13_arc_globe/world.hpp"

class ArcGlobe : public Lesson {
public:
    explicit ArcGlobe(Conditions& chosen) : settings(chosen) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        settings.camera.update(frame);
        world.update(frame, settings);
        world.point_at(frame, pointer_in(frame, settings.hover));
    }

    void draw(const Frame& frame) override { world.draw(frame); }

    void annotate(const Frame& frame, Overlay& overlay) const override { world.annotate(frame, overlay); }

private:
    Conditions& settings;
    World world{us_flights(), city_ways()};
};

int main(int argc, char** argv) {
    return run<ArcGlobe, Conditions>(argc, argv);
}
