// Turns SDL's events into the Input that a lesson sees.
#pragma once

#include <SDL.h>

#include "common/runner/frame.hpp"

class InputTracker {
public:
    /// `for_panel` is true when the control panel has claimed the event.
    void handle(const SDL_Event& event, const Frame& frame, bool for_panel);
    /// What has happened since the last call. The panel learns that the mouse has left it a frame after the event.
    Input take(bool mouse_on_panel);

private:
    void move_mouse(glm::vec2 pixel);

    Input input;
    glm::vec2 pressed_at{0.0f};
    float furthest_pixels = 0.0f;
    bool right_down = false;
    int fingers = 0;
    glm::vec2 pinch_centre{0.0f};
    bool pinching = false;
};
