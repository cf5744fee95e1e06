// 08a CPU particles: the CPU moves every particle with the wind, and sends them all to the GPU on every frame.
#include "common/lesson.hpp"
#include "lessons/08_wind/cpu_particles.hpp"
#include "lessons/08_wind/flat_map.hpp"

class FlatWind : public Lesson {
public:
    void load_shaders() override {
        particles.load_shaders();
        coasts.load_shaders();
    }

    void draw(const Frame& frame) override {
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        particles.move_and_draw(frame, 0.0f);
        coasts.draw(frame);
    }

private:
    CpuParticles particles{40'000};
    FlatCoasts coasts;
};

int main(int argc, char** argv) {
    return run<FlatWind>(argc, argv);
}
