// The names beside the bodies, and the caption.
#pragma once

#include <algorithm>
#include <glm/gtc/color_space.hpp>

#include "common/runner/overlay.hpp"
#include "lessons/07_solar_system/disc.hpp"
#include "lessons/07_solar_system/framing.hpp"

struct Label {
    Body body;
    glm::vec2 centre;  ///< in pixels
};

constexpr glm::vec2 label_points(52.0f, 17.0f);  // the room that a name needs

inline bool within(glm::vec2 offset, glm::vec2 limit) {
    return std::abs(offset.x) < limit.x && std::abs(offset.y) < limit.y;
}

/// In radii: more than 1 for Saturn, when its rings are open.
inline float half_height(const Viewpoint& view, Body body) {
    if (body != Saturn) return 1.0f;
    const glm::dvec3 pole = ecliptic_from_body(Saturn, view.date)[1];
    const auto upright = static_cast<float>((view.pose.view_from_ecliptic() * pole).y);
    return std::max(rings_outer * std::sqrt(std::max(1.0f - upright * upright, 0.0f)), 1.0f);
}

/// Whether a body is behind a larger disc.
inline bool hidden(const Viewpoint& view, Body body) {
    const Disc disc = disc_of(view, body);
    return std::ranges::any_of(all_bodies, [&](Body other) {
        const Disc cover = disc_of(view, other);
        const bool nearer = glm::length(view.from_eye_au(other)) < glm::length(view.from_eye_au(body));
        return nearer && cover.in_front &&
               cover.radius > std::max(disc.radius, glm::distance(cover.centre, disc.centre));
    });
}

/// Whether a label would be clear of the other bodies, and of the labels that have been placed.
inline bool has_room(const Viewpoint& view, Label label, const std::vector<Label>& placed) {
    const glm::vec2 room = label_points * view.frame.pixel_ratio;
    for (const Body other : all_bodies) {
        const Disc disc = disc_of(view, other);
        const glm::vec2 gap = glm::max(glm::abs(disc.centre - label.centre) - 0.35f * room, 0.0f);
        if (other != label.body && disc.in_front && glm::length(gap) < disc.radius) return false;
    }
    return std::ranges::none_of(placed, [&](Label other) { return within(other.centre - label.centre, room); });
}

inline std::vector<Label> place_labels(const Viewpoint& view) {
    const Frame& frame = view.frame;
    std::vector<Label> placed;
    for (const Body body : {Sun, Jupiter, Saturn, Uranus, Neptune, Earth, Venus, Mars, Mercury, Moon}) {
        const Disc disc = disc_of(view, body);
        if (!disc.in_front || disc.radius > 0.15f * std::min(frame.size.x, frame.size.y) || hidden(view, body))
            continue;
        const float edge = std::max(1.1f * disc.radius * half_height(view, body), 2.0f);
        const float reach = edge + 0.7f * label_points.y * frame.pixel_ratio;
        for (const float side : {1.0f, -1.0f}) {  // below it, or else above
            const Label label{body, glm::round(disc.centre + glm::vec2(0.0f, side * reach))};
            if (!has_room(view, label, placed)) continue;
            placed.push_back(label);
            break;
        }
    }
    return placed;
}

inline void draw_labels(const Viewpoint& view, Overlay& overlay) {
    for (const auto& [body, centre] : place_labels(view)) {
        const glm::vec3 pale = glm::convertLinearToSRGB(glm::mix(looks(body).colour, glm::vec3(1.0f), 0.3f));
        overlay.text(centre, facts(body).name, {pale, 0.9f}, {0.5f, 0.5f});
    }
}

inline void draw_caption(const Viewpoint& view, int focus, Overlay& overlay) {
    const std::string iso = view.date.text();
    std::string when = iso.substr(0, 10) + "  " + iso.substr(11, 5) + " UTC";
    if (view.date == Date::earliest() || view.date == Date::latest()) when += ", where the clock stops";
    const std::string title = focus == overview ? "The solar system" : facts(subject_of(focus)).name;

    const glm::vec2 corner = glm::round(glm::vec2(0.035f, 0.965f) * static_cast<float>(view.frame.size.y));
    overlay.text(corner, when, {0.66f, 0.70f, 0.78f, 1.0f}, {0.0f, 1.0f});
    overlay.text(corner - glm::vec2(0.0f, overlay.measure(when).y), title, glm::vec4(1.0f), {0.0f, 1.0f}, 1.5f);
}
