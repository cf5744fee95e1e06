// Writes each material's name in front of the fruit that is made of it. Not required reading.
#pragma once

#include <algorithm>

#include "common/runner/frame.hpp"
#include "common/runner/overlay.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

inline void label_materials(const Frame& frame, Overlay& overlay, const glm::mat4& clip_from_world,
                            const Props& props) {
    const std::array<std::string, 5> labels{"unlit", "normal", "Lambert", "Phong", "Blinn-Phong"};
    const auto pixel_at = [&](float x) {
        const glm::vec4 clip = clip_from_world * glm::vec4(x, 0.0f, 0.2f, 1.0f);
        return frame.pixel_from_clip(glm::vec2(clip) / std::max(clip.w, 1e-3f));
    };
    if (pixel_at(0.1f).x - pixel_at(0.0f).x < overlay.measure(labels[4]).x) return;  // they would overlap
    for (const char* name : pear_names) {
        const auto prop = std::ranges::find(props, name, &Prop::name);
        if (prop == props.end()) continue;
        const std::string& label = labels[static_cast<std::size_t>(prop->finish.material)];
        const glm::vec2 middle = pixel_at(prop->world_from_model[3].x);
        const glm::vec2 half_card = 0.5f * overlay.measure(label) + frame.pixel_ratio * glm::vec2(8.0f, 3.0f);
        const glm::vec4 card(0.1f, 0.08f, 0.06f, 0.8f);
        overlay.rectangle(middle - half_card, middle + half_card, card, card);
        overlay.text(middle, label, {0.96f, 0.9f, 0.78f, 1.0f}, {0.5f, 0.5f});
    }
}
