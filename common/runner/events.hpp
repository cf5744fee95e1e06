// Turns SDL's events into the Input that a lesson sees.
#pragma once

#include <SDL.h>
#include <optional>

#include "common/runner/frame.hpp"

class InputTracker {
public:
    explicit InputTracker(bool click_captures_mouse) : may_capture(click_captures_mouse) {}

    /// `for_panel` is true when the control panel has claimed the event.
    void handle(const SDL_Event& event, const Frame& frame, bool for_panel);
    /// Plays a hand that presses the left button in the middle of the frame, and then moves by `pixels` at each call.
    void pretend_drag(glm::vec2 pixels, const Frame& frame);
    /// What has happened since the last call. The panel learns that the mouse has left it a frame after the event.
    Input take(bool mouse_on_panel);
    bool captured() const { return input.captured; }

private:
    void capture(bool wanted);
    void move_mouse(glm::vec2 pixel);

    bool may_capture;
    Input input;
    glm::vec2 pressed_at{0.0f};
    std::optional<glm::vec2> released_at;  // since the last frame
    float furthest_pixels = 0.0f;
    bool right_down = false;
    int fingers = 0;
    glm::vec2 pinch_centre{0.0f};
    bool pinching = false;
};
