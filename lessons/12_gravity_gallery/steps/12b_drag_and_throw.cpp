// 12b Drag and throw: the physics with no picture but its outlines, in a room that fits the window exactly.
// The projection says where the walls go, and where in the room the mouse is. Starts afresh.
#include "common/lesson.hpp"
#include "lessons/12_gravity_gallery/handling.hpp"

struct Settings {
    static void describe(Options& options) { options.control("Drag", "lift and throw a box"); }
};

class GravityGallery : public Lesson {
public:
    void update(const Frame& frame) override {
        if (frame.aspect() != aspect) build(frame);
        follow_mouse(*physics, frame);
        physics->advance_to(frame.time - built_seconds);
    }

    void draw(const Frame&) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        const Stage stage(frame);
        const glm::vec4 grey(0.19f, 0.22f, 0.29f, 1.0f);
        overlay.rectangle(stage.pixel_from_world({stage.room().left, stage.room().floor}), frame.size, grey, grey);
        draw_outlines(*physics, frame, overlay);
    }

private:
    void build(const Frame& frame) {
        if (aspect != 0.0f) built_seconds = frame.time;
        aspect = frame.aspect();
        physics = std::make_unique<Physics>(Stage(frame).room());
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
    return run<GravityGallery, Settings>(argc, argv);
}
