#include "common/runner/events.hpp"

namespace {

constexpr float click_slack_points = 5.0f;
constexpr float notches_per_pinch = 30.0f;  // for each finger moving out by the width of the screen

}  // namespace

void InputTracker::capture(bool wanted) {
    if (wanted != input.captured)
        input.captured = SDL_SetRelativeMouseMode(wanted ? SDL_TRUE : SDL_FALSE) == 0 && wanted;
}

void InputTracker::move_mouse(glm::vec2 pixel) {
    if (!pinching && right_down) input.right_drag += pixel - input.mouse;
    if (!pinching && input.down) {
        input.drag += pixel - input.mouse;
        input.look += pixel - input.mouse;
    }
    input.mouse = pixel;
    furthest_pixels = std::max(furthest_pixels, glm::distance(pixel, pressed_at));
}

void InputTracker::handle(const SDL_Event& event, const Frame& frame, bool for_panel) {
    // SDL gives places in points, which on a HiDPI screen are larger than pixels.
    const auto in_pixels = [&](int x, int y) { return glm::vec2(x, y) * frame.pixel_ratio; };
    switch (event.type) {
        case SDL_MOUSEMOTION:
            if (input.captured) {
                input.look += in_pixels(event.motion.xrel, event.motion.yrel);
            } else {
                move_mouse(in_pixels(event.motion.x, event.motion.y));
            }
            input.hovering = true;
            break;
        case SDL_MOUSEBUTTONDOWN:
            if (for_panel) break;
            input.mouse = pressed_at = in_pixels(event.button.x, event.button.y);
            furthest_pixels = 0.0f;
            right_down = event.button.button != SDL_BUTTON_LEFT ||
                         (!input.captured && (input.held("Left Shift") || input.held("Right Shift")));
            input.went_down = input.down = !right_down;
            break;
        case SDL_MOUSEBUTTONUP:
            input.clicked |= input.down && !pinching && furthest_pixels <= click_slack_points * frame.pixel_ratio;
            if (input.down) released_at = input.mouse;
            input.down = right_down = false;
            // Only a click captures, so that dragging still works where capture misbehaves, as it does under WSL.
            if (may_capture && input.clicked && !input.captured && event.button.which != SDL_TOUCH_MOUSEID) {
                capture(true);
                input.clicked = !input.captured;
            }
            break;
        case SDL_MOUSEWHEEL:
            if (!for_panel) input.wheel += event.wheel.preciseY;
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERUP:
            fingers = std::max(0, fingers + (event.type == SDL_FINGERDOWN ? 1 : -1));
            pinching &= fingers > 0;
            break;
        case SDL_MULTIGESTURE: {
            const glm::vec2 centre = glm::vec2(event.mgesture.x, event.mgesture.y) * glm::vec2(frame.size);
            if (pinching) input.right_drag += centre - pinch_centre;
            input.wheel += notches_per_pinch * event.mgesture.dDist;
            pinch_centre = centre;
            pinching = true;
            break;
        }
        case SDL_KEYDOWN:
            if (for_panel || event.key.repeat || event.key.keysym.sym == SDLK_UNKNOWN) break;
            if (input.captured && event.key.keysym.sym == SDLK_ESCAPE) {
                capture(false);
                break;
            }
            input.keys_pressed.insert(SDL_GetKeyName(event.key.keysym.sym));
            input.keys_held.insert(SDL_GetKeyName(event.key.keysym.sym));
            break;
        case SDL_KEYUP:
            input.keys_held.erase(SDL_GetKeyName(event.key.keysym.sym));
            break;
        case SDL_WINDOWEVENT:
            if (event.window.event == SDL_WINDOWEVENT_LEAVE) input.hovering = false;
            if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) capture(false);
            break;
        default:
            break;
    }
    if (input.captured) input.mouse = 0.5f * glm::vec2(frame.size);
}

void InputTracker::pretend_drag(glm::vec2 pixels, const Frame& frame) {
    if (input.down) return move_mouse(input.mouse + pixels);
    input.mouse = pressed_at = 0.5f * glm::vec2(frame.size);
    input.went_down = input.down = input.hovering = true;
}

Input InputTracker::take(bool mouse_on_panel) {
    Input taken = input;
    input = {.mouse = taken.mouse,
             .hovering = taken.hovering,
             .down = taken.down,
             .captured = taken.captured,
             .keys_held = taken.keys_held};
    taken.hovering &= !mouse_on_panel;
    // A quick hand has moved on by the end of a slow frame, but its click belongs where it was made.
    if (released_at && !taken.down && !taken.captured) taken.mouse = *released_at;
    released_at.reset();
    return taken;
}
