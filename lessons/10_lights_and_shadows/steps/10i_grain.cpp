// 10i Grain: one grey texture, stretched in different ways, is wood, plaster, clay and peel.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/labels.hpp"
#include "lessons/10_lights_and_shadows/steps/10i_studio.hpp"
#include "lessons/10_lights_and_shadows/still_life.hpp"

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
