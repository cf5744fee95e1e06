// The part of a picture that the pool covers.
#pragma once

#include "lessons/render/bounds.hpp"
#include "lessons/render/courtyard_plan.hpp"

/// Confines drawing to a rectangle round the water, unless a corner of that is behind the camera.
inline void scissor_to_pool(const glm::mat4& clip_from_world, glm::ivec2 size) {
    Bounds seen;
    for (const glm::vec2 way : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
        const glm::vec4 clip = clip_from_world * glm::vec4(way.x * court::pool.x, 0.0f, way.y * court::pool.y, 1.0f);
        if (clip.w <= 0.0f) return;
        seen.add(glm::clamp(0.5f + 0.5f * clip / clip.w, 0.0f, 1.0f));
    }
    const glm::vec2 pixels(size), margin = 0.002f * pixels + 2.0f;  // for the ripples, and the linear filter
    const glm::ivec2 low(glm::vec2(seen.low) * pixels - margin), high(glm::vec2(seen.high) * pixels + margin);
    glScissor(low.x, low.y, high.x - low.x, high.y - low.y);
    glEnable(GL_SCISSOR_TEST);
}
