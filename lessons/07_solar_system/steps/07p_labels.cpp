// 07p Labels: a name beside each body, clear of the others.
#include "common/lesson.hpp"
#include "lessons/07_solar_system/conditions.hpp"
#include "lessons/07_solar_system/framing.hpp"
#include "lessons/07_solar_system/labels.hpp"
#include "lessons/07_solar_system/orrery.hpp"

struct Settings : Conditions {
    OrbitCamera camera{.look = {118.0, 25.0}, .distance = 1.0, .distances = camera_distances};
    int focus = overview;

    void describe(Options& options) {
        Conditions::describe(options);
        camera.describe(options);
        options.choose("focus", focus, focus_names(), "The body to follow");
    }
};

class SolarSystem : public Lesson {
public:
    explicit SolarSystem(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { orrery.load_shaders(); }

    void update(const Frame& frame) override {
        const Date date = settings.date.plus_seconds(settings.days_per_second * 86400.0 * frame.time);
        const Pose pose = steer(settings.camera, settings.focus, frame, date, settings.scale);
        view = {frame, date, settings.scale, pose};
    }

    void draw(const Frame&) override { orrery.draw(view, settings.orbits); }

    void annotate(const Frame&, Overlay& overlay) const override {
        if (!settings.labels) return;
        draw_labels(view, overlay);
        draw_caption(view, settings.focus, overlay);
    }

private:
    Settings& settings;
    Viewpoint view;
    Orrery orrery;
};

int main(int argc, char** argv) {
    return run<SolarSystem, Settings>(argc, argv);
}
