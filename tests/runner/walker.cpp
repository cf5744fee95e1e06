// A program that owns the keyboard and the mouse, and says what reaches it.
#include <iostream>

#include "common/lesson.hpp"

struct Settings {
    int stride = 1;

    void describe(Options& options) {
        options.add("stride", stride, {1, 9}, "Gives the panel a row");
        options.claim_keys({"W", "S"}, "walk");
        options.claim_keys({"Space", "Tab", "Escape"}, "jump, map and menu");
        options.capture_mouse("look round");
    }
};

class Walker : public Lesson {
public:
    void update(const Frame& frame) override {
        for (const std::string& key : frame.input.keys_pressed) std::cerr << "pressed " << key << '\n';
        if (frame.input.clicked) std::cerr << "clicked\n";
        if (captured != frame.input.captured) std::cerr << (captured ? "freed\n" : "caught\n");
        captured = frame.input.captured;
        turned += frame.input.look;
        if (frame.input.look != glm::vec2(0.0f)) std::cerr << "turned " << turned.x << ',' << turned.y << '\n';
        paused_frames += frame.step != frame.real_step;
    }

    void draw(const Frame&) override {
        glClearColor(0, 0, 1, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    }

    void annotate(const Frame&, Overlay& overlay) const override {
        overlay.rectangle({0, 0}, {40, 40}, {1, 0, 0, 1}, {1, 0, 0, 1});
    }

    void report(Report& report) const override { report.set("paused_frames", paused_frames); }

private:
    glm::vec2 turned{0.0f};
    int paused_frames = 0;
    bool captured = false;
};

int main(int argc, char** argv) {
    return run<Walker, Settings>(argc, argv);
}
