// 16l Framing: a viewer for a model of any size.
// Starts afresh.
#include "common/lesson.hpp"
#include "lessons/16_models/props.hpp"
#include "lessons/16_models/viewer.hpp"

struct Settings : Viewing {
    void describe(Options& options) {
        Viewing::describe(options);
        describe_orbiting(options);
    }
};

class Models : public Lesson {
public:
    explicit Models(Settings& settings)
        : wishes(settings),
          viewer(wishes.model.empty() ? shipped_model("bottle") : formats::read_model(wishes.model), wishes) {}

    void load_shaders() override { viewer.load_shaders(); }
    void update(const Frame& frame) override { viewer.update(frame, wishes); }
    void draw(const Frame& frame) override { viewer.draw(frame, wishes.camera.pose(), wishes.show); }

private:
    Viewing& wishes;
    Viewer viewer;
};

int main(int argc, char** argv) {
    return run<Models, Settings>(argc, argv);
}
