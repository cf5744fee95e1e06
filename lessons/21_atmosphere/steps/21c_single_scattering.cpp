// 21c Single scattering: the light that the air takes from sunbeams is the light of the sky.
#include "common/lesson.hpp"
#include "lessons/21_atmosphere/steps/21c_world.hpp"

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
