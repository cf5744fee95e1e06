// All that a lesson knows of the outside world.
#pragma once

#include <algorithm>
#include <glm/glm.hpp>
#include <set>
#include <string>

/// Places and distances are in the frame's pixels, from its top left corner. A finger counts as the mouse.
struct Input {
    glm::vec2 mouse{0.0f};
    glm::vec2 drag{0.0f};        ///< moved since the last frame with the left button down
    glm::vec2 right_drag{0.0f};  ///< the same with the right or middle button, with Shift held, or with two fingers
    glm::vec2 look{0.0f};        ///< how far a captured mouse has moved, or else `drag`: see Options::capture_mouse
    float wheel = 0.0f;          ///< notches forward, or a pinch opening
    bool hovering = false;       ///< the mouse is over the picture, and not over the panel
    bool down = false;           ///< the left button is held
    bool went_down = false;      ///< it was pressed since the last frame
    bool clicked = false;        ///< it was released since the last frame, near where it was pressed
    bool captured = false;       ///< the pointer is hidden, and `mouse` is the middle of the frame
    std::set<std::string> keys_pressed, keys_held;

    /// Keys go by SDL's names: "M", "1", "Left", "Return". Space, S, Tab and Escape are the runner's,
    /// unless Options::claim_keys takes them.
    bool pressed(const std::string& key) const { return keys_pressed.contains(key); }
    bool held(const std::string& key) const { return keys_held.contains(key); }
};

struct Frame {
    glm::ivec2 size{1};        ///< of the drawable, in pixels; never zero
    float pixel_ratio = 1.0f;  ///< 2 on a typical HiDPI screen: multiply line widths and point sizes by it
    double time = 0.0;         ///< seconds; it stands still when paused
    float step = 0.0f;         ///< seconds since the last frame; 0 on the first one and when paused
    float real_step = 0.0f;    ///< the same, but it goes on when paused: for moving the camera
    Input input;

    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }

    /// Multiply x and y by this, and the square from -1 to 1 is drawn square, as large as will fit.
    glm::vec2 square_scale() const { return static_cast<float>(std::min(size.x, size.y)) / glm::vec2(size); }

    /// Between pixels (y down) and the range -1 to 1 (y up).
    glm::vec2 clip_from_pixel(glm::vec2 pixel) const {
        return glm::vec2(2.0f, -2.0f) * (pixel / glm::vec2(size) - 0.5f);
    }
    glm::vec2 pixel_from_clip(glm::vec2 clip) const { return (glm::vec2(0.5f, -0.5f) * clip + 0.5f) * glm::vec2(size); }
};
