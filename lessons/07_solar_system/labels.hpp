// The names beside the bodies, the caption, and finding what was clicked. No OpenGL here.
#pragma once

#include <optional>

#include "common/runner/overlay.hpp"
#include "lessons/07_solar_system/pilot.hpp"

/// The body whose disc is at this pixel, or else the nearest whose name is.
std::optional<Body> body_at(const View& view, glm::vec2 pixel);

/// Names every body in sight but the one that fills the frame. Where two names would overlap, the larger body wins.
void draw_labels(const View& view, Overlay& overlay);

void draw_caption(const View& view, const Aim& aim, Overlay& overlay);
