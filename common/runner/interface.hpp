// Draws the overlay, the control panel and error notices, with Dear ImGui.
#pragma once

#include <array>

#include "common/image.hpp"
#include "common/lesson.hpp"
#include "common/runner/imgui_input.hpp"
#include "common/runner/imgui_painter.hpp"
#include "common/runner/window.hpp"

struct ImDrawList;

/// Gives a setting's help to the row of the panel that was added last.
void explain_last_row(const Setting& setting);

class Interface {
public:
    Interface(Window& shown_in, const Options& lesson_options) : window(shown_in), options(lesson_options) {}
    Interface(const Interface&) = delete;
    Interface& operator=(const Interface&) = delete;
    ~Interface();

    /// True when the event is meant for the panel rather than the lesson.
    bool takes(const SDL_Event& event);
    bool has_mouse() const;
    /// `picture`, unless null, is given the frame as it is with the overlay on it and the panel still to come.
    void draw(Lesson& lesson, const Frame& frame, bool with_panel, Image* picture);

    /// Runs something that may fail without ending the lesson. An error is printed, and shown until the next attempt.
    void attempt(const std::function<void()>& action);

    bool panel_visible = true;

private:
    friend class Overlay;

    /// Starts ImGui's frame on first use, so that a lesson with nothing to show pays nothing.
    ImDrawList& canvas();
    void load_fonts();
    void draw_panel(Lesson& lesson);
    void draw_notice();
    void show(const std::exception& error);

    Window& window;
    const Options& options;
    std::string font_bytes, notice;
    std::array<glm::vec2, 2> panel_corners{};
    float pixel_ratio = 1.0f, font_pixel_ratio = 0.0f;
    struct BackEnds {
        ImguiInput input;
        ImguiPainter painter;
    };
    std::unique_ptr<BackEnds> started;
    bool in_frame = false, was_narrow = false;
};
