// 18l Models: a still life, whose maps give every pixel a material of its own.
#include "common/lesson.hpp"
#include "lessons/18_materials/steps/18l_world.hpp"
#include "lessons/18_materials/still_life.hpp"

class Materials : public Lesson {
public:
    explicit Materials(Conditions& chosen) : world(chosen, chosen.read_panorama(), still_life()) {}

    void load_shaders() override { world.load_shaders(); }
    void update(const Frame& frame) override { world.update(frame); }
    void draw(const Frame& frame) override { world.draw(frame); }

private:
    World world;
};

int main(int argc, char** argv) {
    return run<Materials, Conditions>(argc, argv);
}
