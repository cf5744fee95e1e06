// 12e Room: a wall, a skirting board and a floor, under three spotlights.
#include "common/lesson.hpp"
#include "lessons/12_gravity_gallery/handling.hpp"
#include "lessons/12_gravity_gallery/steps/12e_painter.hpp"

struct Settings {
    double hang = 2.0;
    float border = 0.15f;
    bool outlines = false;

    void describe(Options& options) {
        options.add("hang", hang, {0, 86400}, "Seconds before the pictures begin to fall").slider({0, 20});
        options.add("outlines", outlines, "Draw the shapes that Box2D collides");
        options.control("Drag", "lift and throw a box");
        options.control("R", "hang them again");
    }
};

class GravityGallery : public Lesson {
public:
    explicit GravityGallery(Settings& chosen) : settings(chosen) {
        formats::Album album = shipped_album();
        while (album.loading()) photographs.add(album.next());
    }

    void load_shaders() override { painter.load_shaders(); }

    void update(const Frame& frame) override {
        if (frame.aspect() != aspect || frame.input.pressed("R")) build(frame);
        follow_mouse(exhibition->physics, frame);
        exhibition->advance_to(frame.time - built_seconds, settings.hang);
    }

    void draw(const Frame& frame) override { painter.draw(frame, photographs.on(exhibition->pictures)); }

    void annotate(const Frame& frame, Overlay& overlay) const override {
        if (settings.outlines) draw_outlines(exhibition->physics, frame, overlay);
    }

private:
    void build(const Frame& frame) {
        if (aspect != 0.0f) built_seconds = frame.time;
        aspect = frame.aspect();
        exhibition = std::make_unique<Exhibition>(Stage(frame).room(), photographs.aspects, settings.border);
    }

    Settings& settings;
    std::unique_ptr<Exhibition> exhibition;
    Photographs photographs;
    Painter painter;
    double built_seconds = 0.0;
    float aspect = 0.0f;
};

int main(int argc, char** argv) {
    return run<GravityGallery, Settings>(argc, argv);
}
