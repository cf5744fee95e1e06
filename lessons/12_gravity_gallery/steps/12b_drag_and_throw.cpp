// 12b Drag and throw: the physics with no picture but its outlines, in a room that fits the window exactly.
// The projection says where the walls go, and where in the room the mouse is.
#include "common/lesson.hpp"
#include "lessons/12_gravity_gallery/handling.hpp"

struct Settings {
    static void describe(Options& options) { options.control("Drag", "lift and throw a box"); }
};

class DragAndThrow : public Lesson {
public:
    void update(const Frame& frame) override {
        if (frame.aspect() != aspect) build(frame);
        follow_mouse(*physics, frame);
        physics->advance_to(frame.time - built_seconds);
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);

        // A clear that is cut down to the rows below the floor paints it.
        const View view(frame);
        const float floor_row = view.pixel_from_world({0.0f, view.room().floor}).y;
        glEnable(GL_SCISSOR_TEST);
        glScissor(0, 0, frame.size.x, frame.size.y - static_cast<int>(floor_row));
        glClearColor(0.19f, 0.22f, 0.29f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        glDisable(GL_SCISSOR_TEST);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override { draw_outlines(*physics, frame, overlay); }

private:
    void build(const Frame& frame) {
        if (physics) built_seconds = frame.time;
        aspect = frame.aspect();
        physics = std::make_unique<Physics>(View(frame).room());
        for (const float across : {-1.0f, 0.0f, 1.0f}) {
            physics->add_box({{1.2f * across, -0.3f}, 0.5f + across}, {0.42f, 0.28f});
            physics->add_box({{1.05f * across, 1.0f}, -0.4f * across}, {0.25f, 0.35f});
        }
    }

    std::unique_ptr<Physics> physics;
    double built_seconds = 0.0;
    float aspect = 0.0f;
};

int main(int argc, char** argv) {
    return run<DragAndThrow, Settings>(argc, argv);
}
