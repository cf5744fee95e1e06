// 20h Materials: lesson 18's material, with rays sent where it reflects most.
#include "common/lesson.hpp"
#include "lessons/20_path_tracer/steps/20h_world.hpp"

class Tracer : public Lesson {
public:
    explicit Tracer(Conditions& chosen) : now(chosen), world(now, now.read_panorama(), still_life()) {}

    void load_shaders() override { world.load_shaders(); }

    void update(const Frame& frame) override {
        orbit(now.camera.pose(), frame);
        world.trace(frame);
    }

    void draw(const Frame& frame) override { world.show(frame); }
    void add_rows(Panel& panel) override { panel.text(std::to_string(world.samples()) + " samples"); }

private:
    Conditions& now;
    World world;
};

int main(int argc, char** argv) {
    return run<Tracer, Conditions>(argc, argv);
}
