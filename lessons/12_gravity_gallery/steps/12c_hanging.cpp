// 12c Hanging: boxes of any proportions are set out in rows, and jump off their nails from left to right.
#include "common/lesson.hpp"
#include "lessons/12_gravity_gallery/exhibition.hpp"
#include "lessons/12_gravity_gallery/handling.hpp"

struct Settings {
    double hang = 2.0;
    float border = 0.15f;

    void describe(Options& options) {
        options.add("hang", hang, {0, 86400}, "Seconds before the pictures begin to fall").slider({0, 20});
        options.control("Drag", "lift and throw a box");
        options.control("R", "hang them again");
    }
};

class GravityGallery : public Lesson {
public:
    explicit GravityGallery(Settings& chosen) : settings(chosen) {}

    void update(const Frame& frame) override {
        if (frame.aspect() != aspect || frame.input.pressed("R")) build(frame);
        follow_mouse(exhibition->physics, frame);
        exhibition->advance_to(frame.time - built_seconds, settings.hang);
    }

    void draw(const Frame&) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        const Stage stage(frame);
        const glm::vec4 grey(0.19f, 0.22f, 0.29f, 1.0f);
        overlay.rectangle(stage.pixel_from_world({stage.room().left, stage.room().floor}), frame.size, grey, grey);
        draw_outlines(exhibition->physics, frame, overlay);
    }

private:
    void build(const Frame& frame) {
        if (aspect != 0.0f) built_seconds = frame.time;
        aspect = frame.aspect();
        const std::vector<float> aspects{1.5f, 1.0f, 2.0f, 0.7f, 2.0f, 1.5f, 1.1f, 3.0f};
        exhibition = std::make_unique<Exhibition>(Stage(frame).room(), aspects, settings.border);
    }

    Settings& settings;
    std::unique_ptr<Exhibition> exhibition;
    double built_seconds = 0.0;
    float aspect = 0.0f;
};

int main(int argc, char** argv) {
    return run<GravityGallery, Settings>(argc, argv);
}
