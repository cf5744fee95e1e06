// 15e Surfaces: patterns are baked into an array texture, and laid on by position.
#include "common/lesson.hpp"
#include "lessons/15_walkabout/steps/15e_world.hpp"

class Walkabout : public Lesson {
public:
    explicit Walkabout(Settings& chosen) : settings(chosen) {}

    void load_shaders() override { world.load_shaders(); }
    void update(const Frame& frame) override { walk(settings.camera.pose(), frame); }
    void draw(const Frame& frame) override { world.draw(frame, settings.camera.pose(), settings); }

private:
    Settings& settings;
    World world;
};

int main(int argc, char** argv) {
    return run<Walkabout, Settings>(argc, argv);
}
