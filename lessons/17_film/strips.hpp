// Names for the strips of a picture that compares several things. Not required reading.
#pragma once

#include <vector>

#include "common/runner/frame.hpp"
#include "common/runner/overlay.hpp"

/// Rules the frame into equal upright strips, and writes a name at the foot of each.
inline void label_strips(const Frame& frame, Overlay& overlay, const std::vector<std::string>& names) {
    const glm::vec2 size(frame.size);
    const float strip = std::ceil(size.x / static_cast<float>(names.size())), band = 28.0f * frame.pixel_ratio;
    const glm::vec4 shade(0.0f, 0.0f, 0.0f, 0.7f);
    overlay.rectangle({0.0f, size.y - band}, size, shade, shade);
    float left = 0.0f;
    for (const std::string& name : names) {
        if (left > 0.0f) overlay.line({left, 0.0f}, {left, size.y}, shade, 2.0f * frame.pixel_ratio);
        overlay.text({left + strip / 2.0f, size.y - band / 2.0f}, name, glm::vec4(1.0f), glm::vec2(0.5f));
        left += strip;
    }
}
