// 07i True scale: places are measured from the eye before they are rounded to floats.
#include "common/lesson.hpp"
#include "lessons/07_solar_system/steps/07i_conditions.hpp"
#include "lessons/07_solar_system/steps/07i_framing.hpp"
#include "lessons/07_solar_system/steps/07i_orrery.hpp"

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

    void draw(const Frame&) override { orrery.draw(view); }

private:
    Settings& settings;
    Viewpoint view;
    Orrery orrery;
};

int main(int argc, char** argv) {
    return run<SolarSystem, Settings>(argc, argv);
}
