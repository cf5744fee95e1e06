// 23g Waves: a second program for when the eye is low, with waves, surf and the clouds' shadows.
#include "common/lesson.hpp"
#include "lessons/23_planet/steps/23g_world.hpp"

class Planet : public Lesson {
public:
    explicit Planet(Conditions& now) : world(now) {}

    void load_shaders() override { world.load_shaders(); }
    void update(const Frame& frame) override { world.update(frame); }
    void draw(const Frame& frame) override { world.draw(frame); }
    bool busy() const override { return world.land.stream.loading(); }

private:
    World world;
};

int main(int argc, char** argv) {
    return run<Planet, Conditions>(argc, argv);
}
