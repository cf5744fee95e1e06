// Where the screen meets the physics: the mouse goes in, and outlines come out.
#pragma once

#include "common/runner/overlay.hpp"
#include "lessons/12_gravity_gallery/physics.hpp"

inline void follow_mouse(Physics& physics, const Frame& frame) {
    const Stage stage(frame);
    const Input& input = frame.input;
    if (input.went_down) physics.grab(stage.world_from_pixel(input.mouse - input.drag));
    input.down ? physics.drag_to(stage.world_from_pixel(input.mouse)) : physics.let_go();
}

inline void draw_outlines(const Physics& physics, const Frame& frame, Overlay& overlay) {
    const Stage stage(frame);
    for (const auto& corners : physics.outlines()) {
        for (std::size_t i = 0; i < corners.size(); ++i) {
            overlay.line(stage.pixel_from_world(corners[i]), stage.pixel_from_world(corners[(i + 1) % corners.size()]),
                         {0.2f, 1.0f, 0.3f, 1.0f}, 1.5f * frame.pixel_ratio);
        }
    }
}
