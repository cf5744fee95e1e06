// 07d Model: ten balls in their real directions, at sizes that can be seen.
// Starts afresh.
#include "common/lesson.hpp"
#include "lessons/07_solar_system/steps/07d_conditions.hpp"
#include "lessons/07_solar_system/steps/07d_orrery.hpp"

struct Settings : Conditions {
    OrbitCamera camera{.look = {118.0, 25.0}, .distance = 17.0, .distances = {2.0, 30.0}};

    void describe(Options& options) {
        Conditions::describe(options);
        camera.describe(options);
    }
};

class SolarSystem : public Lesson {
public:
    explicit SolarSystem(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { orrery.load_shaders(); }

    void update(const Frame& frame) override {
        const Date date = settings.date.plus_seconds(settings.days_per_second * 86400.0 * frame.time);
        settings.camera.update(frame);
        const Pose pose{.look = settings.camera.look, .distance_au = settings.camera.distance, .dip_degrees = 3.5};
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
