// The map's title, its credit, and a key to the sea's colours.
#pragma once

#include "common/lesson.hpp"
#include "lessons/11_particle_map/cloud.hpp"
#include "lessons/11_particle_map/sea.hpp"

inline void draw_key(Overlay& overlay, glm::vec2 corner, float ratio, glm::vec4 ink) {
    const float piece_metres = 500.0f;
    const glm::vec2 piece = ratio * glm::vec2(15.0f, 5.0f);
    for (int i = 0; i < 12; ++i) {
        const glm::vec2 left = corner + glm::vec2(piece.x * i, 0.0f);
        overlay.rectangle(left, left + piece, {sea_colour(piece_metres * i), ink.a},
                          {sea_colour(piece_metres * (i + 1)), ink.a});
    }
    overlay.text(corner + ratio * glm::vec2(0.0f, -4.0f), "Depth of the sea", ink, {0.0f, 1.0f});
    overlay.text(corner + ratio * glm::vec2(0.0f, 8.0f), "0", ink);
    overlay.text(corner + ratio * glm::vec2(180.0f, 8.0f), "6,000 m", ink, {1.0f, 0.0f});
}

inline void draw_labels(Overlay& overlay, const Frame& frame, double amplitude, double distance) {
    const float ratio = frame.pixel_ratio;
    const glm::vec2 size = frame.size;
    if (size.x < 760.0f * ratio || size.y < 480.0f * ratio) return;  // there is no room
    const double shown = glm::smoothstep(0.75, 1.0, 1.0 - amplitude) * glm::smoothstep(fitting_distance, 4.2, distance);
    const glm::vec4 ink(0.95f, 0.92f, 0.84f, shown), faint(0.58f, 0.66f, 0.8f, shown);

    const glm::vec2 title = size * glm::vec2(0.5f, 0.1f);
    overlay.text(title, "T H E   E A R T H   I N   R E L I E F", ink, {0.5f, 1.0f}, 1.6f);
    overlay.text(title + ratio * glm::vec2(0.0f, 6.0f), "Mountains, ridges and trenches, one point at a time", faint,
                 {0.5f, 0.0f});
    overlay.text({40.0f * ratio, size.y - 24.0f * ratio},
                 "Equal Earth projection. Data: NASA, NOAA and Solar System Scope", faint);
    draw_key(overlay, size - ratio * glm::vec2(220.0f, 32.0f), ratio, faint);
}
