// 16n The courtyard at dusk: lanterns, and a fox that runs round the pool.
// Starts afresh.
#include "common/lesson.hpp"
#include "lessons/16_models/dusk.hpp"

class Models : public Lesson {
public:
    void load_shaders() override { dusk.load_shaders(); }
    void draw(const Frame& frame) override { dusk.draw(frame, dusk_camera); }

private:
    Dusk dusk;
};

int main(int argc, char** argv) {
    return run<Models>(argc, argv);
}
