// 08a CPU particles: the CPU moves every particle with the wind, and sends them all to the GPU on every frame.
#include "lessons/08_wind/steps/cpu_particles.hpp"

class Dots : public Lesson {
public:
    void load_shaders() override {
        program = Program("08_wind/steps/dot.vert", "08_wind/steps/colour.frag");
        coasts.load_shaders();
    }

    void update(const Frame& frame) override {
        particles.move(frame.step);
        dots.set_vertices(particles.all, GL_STREAM_DRAW);
    }

    void draw(const Frame& frame) override {
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("map_scale", map_scale(frame));
        program.set("stamp", 0.0f);  // the next step has a use for it
        dots.draw(GL_POINTS);
        coasts.draw(frame);
    }

private:
    CpuParticles particles{40'000};
    Mesh dots{particles.all, {3, 1}};
    Program program;
    Coastlines coasts;
};

int main(int argc, char** argv) {
    return run<Dots>(argc, argv);
}
