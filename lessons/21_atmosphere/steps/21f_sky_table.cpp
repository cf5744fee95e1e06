// 21f Sky table: the sky is marched at a few thousand directions, and each pixel looks it up.
#include "common/lesson.hpp"
#include "lessons/21_atmosphere/steps/21f_world.hpp"

class Skies : public Lesson {
public:
    explicit Skies(Conditions& chosen) : now(chosen), world(chosen) {}

    void load_shaders() override { world.load_shaders(); }
    void update(const Frame& frame) override { now.eye.update(frame); }
    void draw(const Frame& frame) override { world.draw(frame); }

private:
    Conditions& now;
    World world;
};

int main(int argc, char** argv) {
    return run<Skies, Conditions>(argc, argv);
}
