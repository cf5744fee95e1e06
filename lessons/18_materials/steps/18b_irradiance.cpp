// 18b Irradiance: a matte surface adds up the light of half the sky.
#include "common/lesson.hpp"
#include "lessons/18_materials/steps/18b_world.hpp"

class Materials : public Lesson {
public:
    explicit Materials(Conditions& chosen) : world(chosen, chosen.read_panorama()) {}

    void load_shaders() override { world.load_shaders(); }
    void update(const Frame& frame) override { world.update(frame); }
    void draw(const Frame& frame) override { world.draw(frame); }

private:
    World world;
};

int main(int argc, char** argv) {
    return run<Materials, Conditions>(argc, argv);
}
