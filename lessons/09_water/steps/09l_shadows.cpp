// 09l Shadows: one sweep across the heights finds what the mountains hide from the sun.
#include "common/lesson.hpp"
#include "lessons/09_water/steps/09l_world.hpp"

struct Settings : Conditions {
    void describe(Options& options) {
        camera.describe(options);
        Conditions::describe(options);
    }
};

class Water : public Lesson {
public:
    explicit Water(Settings& chosen) : now(chosen) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        now.camera.update(frame);
        now.camera.look.y = std::max(now.camera.look.y, 0.5);  // the eye stays above the water
    }

    void draw(const Frame& frame) override { world.draw(frame, now); }

private:
    Settings& now;
    World world{Land(shipped_island(), 1.0f)};
};

int main(int argc, char** argv) {
    return run<Water, Settings>(argc, argv);
}
