// 10f Soft shadows: many look-ups, averaged, take the steps out of a shadow's edge.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/labels.hpp"
#include "lessons/10_lights_and_shadows/steps/10c_still_life.hpp"
#include "lessons/10_lights_and_shadows/steps/10f_studio.hpp"

class LightsAndShadows : public Lesson {
public:
    explicit LightsAndShadows(Conditions& chosen) : now(chosen), studio(chosen) {}

    void load_shaders() override { studio.load_shaders(); }

    void update(const Frame& frame) override {
        now.camera.update(frame);
        props = still_life.arrange(now.lights);
    }

    void draw(const Frame& frame) override { studio.draw(frame, props); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (now.labels && !now.show_map) label_materials(frame, overlay, now.clip_from_world(frame), props);
    }

private:
    Conditions& now;
    Studio studio;
    StillLife still_life;
    Props props;
};

int main(int argc, char** argv) {
    return run<LightsAndShadows, Conditions>(argc, argv);
}
