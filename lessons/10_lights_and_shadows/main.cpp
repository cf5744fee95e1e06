// 10 Lights and shadows: a still life with five materials, six kinds of light, three shadow maps and a lens flare.
// It is the last step, with switches for each object.
#include "common/lesson.hpp"
#include "lessons/10_lights_and_shadows/labels.hpp"
#include "lessons/10_lights_and_shadows/still_life.hpp"
#include "lessons/10_lights_and_shadows/studio.hpp"
#include "lessons/10_lights_and_shadows/switches.hpp"

struct Settings : Conditions {
    Switches switches;

    void describe(Options& options) {
        Conditions::describe(options);
        switches.describe(options);
    }
};

class LightsAndShadows : public Lesson {
public:
    explicit LightsAndShadows(Settings& chosen) : now(chosen), studio(chosen) {}

    void load_shaders() override { studio.load_shaders(); }

    void update(const Frame& frame) override {
        now.camera.update(frame);
        props = now.switches.applied_to(still_life.arrange(now.lights));
        now.shadows.window = now.switches.casts("window");
    }

    void draw(const Frame& frame) override { studio.draw(frame, props); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (now.labels && !now.show_map) label_materials(frame, overlay, now.clip_from_world(frame), props);
    }

    void add_rows(Panel& panel) override { now.switches.add_rows(panel); }

private:
    Settings& now;
    Studio studio;
    StillLife still_life;
    Props props;
};

int main(int argc, char** argv) {
    return run<LightsAndShadows, Settings>(argc, argv);
}
