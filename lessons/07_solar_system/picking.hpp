// Finds what was clicked.
#pragma once

#include <optional>

#include "lessons/07_solar_system/labels.hpp"

/// The nearest body whose disc covers the pixel; or else one whose name does; or else one that is close by.
inline std::optional<Body> body_at(const Viewpoint& view, glm::vec2 pixel) {
    std::optional<Body> covering, close_by;
    double least_au = 1e9;
    float least_gap = 12.0f * view.frame.pixel_ratio;  // a dot is hard to hit
    for (const Body body : all_bodies) {
        const Disc disc = disc_of(view, body);
        if (!disc.in_front) continue;
        const double away_au = glm::length(view.from_eye_au(body));
        const float off_centre = glm::distance(disc.centre, pixel);
        const float gap = off_centre - disc.radius * (body == Saturn ? rings_outer : 1.0f);
        if (off_centre <= disc.radius && away_au < least_au) covering = body, least_au = away_au;
        if (gap < least_gap - 1.0f) close_by = body, least_gap = gap;
    }
    if (covering) return covering;
    for (const Label& label : place_labels(view)) {
        if (within(label.centre - pixel, 0.5f * label_points * view.frame.pixel_ratio)) return label.body;
    }
    return close_by;
}
