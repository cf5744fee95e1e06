// 21i Aerial perspective: a 3D table holds the air between the eye and every point.
#include "common/lesson.hpp"
#include "lessons/21_atmosphere/steps/21i_world.hpp"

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
