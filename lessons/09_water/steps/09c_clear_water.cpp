// 09c Clear water: colour by depth, the bed through refraction, Fresnel reflection and a soft coast.
#include "common/lesson.hpp"
#include "lessons/09_water/pond.hpp"

struct Settings : PondSettings {
    float murk = 1.0f, coast_fade_metres = 0.6f;

    void describe(Options& options) {
        PondSettings::describe(options);
        options.add("murk", murk, {0, 4}, "How quickly the water swallows light");
        options.add("coast-fade", coast_fade_metres, {0.01, 3}, "The depth over which the water fades in, in metres");
    }
};

class ClearWater : public Lesson {
public:
    explicit ClearWater(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { program = Program("09_water/steps/pond.vert", "09_water/steps/clear.frag"); }

    void update(const Frame& frame) override { settings.camera.update(frame); }

    void draw(const Frame& frame) override {
        program.use();
        program.set("murk", settings.murk);
        program.set("coast_fade", settings.coast_fade_metres);
        pond.draw(frame, settings, program);
    }

private:
    Settings& settings;
    Pond pond;
    Program program;
};

int main(int argc, char** argv) {
    return run<ClearWater, Settings>(argc, argv);
}
