// Where the screen meets the physics: the mouse goes in, and outlines come out.
#pragma once

#include "common/runner/overlay.hpp"
#include "lessons/12_gravity_gallery/physics.hpp"

/// Press to grab, move to drag, release to throw.
inline void follow_mouse(Physics& physics, const Frame& frame) {
    const View view(frame);
    const Input& input = frame.input;
    // A quick hand has moved on by the time the frame sees the press.
    if (input.went_down) physics.grab(view.world_from_pixel(input.mouse - input.drag));
    input.down ? physics.drag_to(view.world_from_pixel(input.mouse)) : physics.let_go();
}

/// Draws what Box2D believes over what OpenGL drew.
inline void draw_outlines(const Physics& physics, const Frame& frame, Overlay& overlay) {
    const View view(frame);
    for (const auto& corners : physics.outlines()) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            overlay.line(view.pixel_from_world(corners[i]), view.pixel_from_world(corners[(i + 1) % corners.size()]),
                         {0.2f, 1.0f, 0.3f, 1.0f}, 1.5f * frame.pixel_ratio);
        }
    }
}
