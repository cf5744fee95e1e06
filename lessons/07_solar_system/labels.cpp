#include "lessons/07_solar_system/labels.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>

namespace {

struct Label {
    Body body;
    glm::vec2 centre;  // in pixels
};

constexpr glm::vec2 label_points(52.0f, 17.0f);  // the room that a name needs

/// The nearest body that covers the pixel.
std::optional<Body> disc_at(const View& view, glm::vec2 pixel) {
    std::optional<Body> found;
    for (const Body body : view.furthest_first()) {
        const Disc disc = view.disc(body);
        if (disc.in_front && glm::distance(disc.centre, pixel) <= disc.radius) found = body;
    }
    return found;
}

bool within(glm::vec2 offset, glm::vec2 limit) {
    return glm::all(glm::lessThan(glm::abs(offset), limit));
}

/// In radii: more than 1 for Saturn, when its rings are open.
float half_height(const View& view, Body body) {
    if (body != Saturn) return 1.0f;
    const glm::vec3 pole = glm::transpose(view.ecliptic_from_billboard(body)) * ecliptic_from_body(body, view.date)[2];
    return std::max(rings_outer * std::hypot(pole.x, pole.y), 1.0f);
}

std::vector<Label> place_labels(const View& view) {
    const glm::vec2 room = label_points * view.frame.pixel_ratio;
    const float shorter_side = std::min(view.frame.size.x, view.frame.size.y);
    std::array largest_first = all_bodies;
    std::ranges::sort(largest_first, std::greater(), [](Body body) { return facts(body).radius_km; });

    std::vector<Label> labels;
    for (const Body body : largest_first) {
        const Disc disc = view.disc(body);
        if (!disc.in_front || disc.radius > 0.15f * shorter_side) continue;
        const Body in_front = disc_at(view, disc.centre).value_or(body);
        if (view.disc(in_front).radius > disc.radius) continue;  // hidden

        const float off_centre = glm::distance(disc.centre, 0.5f * glm::vec2(view.frame.size)) * view.pixel_angle();
        const float stretch = std::hypot(1.0f, off_centre);  // perspective enlarges what is near the frame's edge
        const float reach = std::max(disc.radius * stretch * half_height(view, body), 2.0f) + 0.7f * room.y;
        for (const float side : {1.0f, -1.0f}) {  // below it, or else above
            const glm::vec2 centre = glm::round(disc.centre + glm::vec2(0.0f, side * reach));
            const auto overlaps = [&](const Label& other) { return within(other.centre - centre, room); };
            const auto covers = [&](Body other) {
                const Disc beside = view.disc(other);
                const glm::vec2 gap = glm::max(glm::abs(beside.centre - centre) - 0.35f * room, 0.0f);
                return other != body && beside.in_front && glm::length(gap) < beside.radius;
            };
            if (std::ranges::any_of(labels, overlaps) || std::ranges::any_of(all_bodies, covers)) continue;
            labels.push_back({body, centre});
            break;
        }
    }
    return labels;
}

}  // namespace

std::optional<Body> body_at(const View& view, glm::vec2 pixel) {
    if (const std::optional<Body> body = disc_at(view, pixel)) return body;

    std::optional<Body> nearest;
    float least_gap = 12.0f * view.frame.pixel_ratio;  // a dot is hard to hit
    for (const Body body : all_bodies) {
        const Disc disc = view.disc(body);
        const float gap = glm::distance(disc.centre, pixel) - disc.radius * (body == Saturn ? rings_outer : 1.0f);
        if (disc.in_front && gap < least_gap - 1.0f) nearest = body, least_gap = gap;
    }
    for (const Label& label : place_labels(view)) {
        if (within(label.centre - pixel, 0.5f * label_points * view.frame.pixel_ratio)) return label.body;
    }
    return nearest;
}

void draw_labels(const View& view, Overlay& overlay) {
    for (const auto& [body, centre] : place_labels(view)) {
        const glm::vec3 pale = glm::convertLinearToSRGB(glm::mix(facts(body).colour, glm::vec3(1.0f), 0.3f));
        overlay.text(centre, facts(body).name, {pale, 0.9f}, {0.5f, 0.5f});
    }
}

void draw_caption(const View& view, const Aim& aim, Overlay& overlay) {
    std::string when = view.date.text();
    when = when.substr(0, 10) + "  " + when.substr(11, 5) + " UTC";
    if (view.date == Date::earliest() || view.date == Date::latest()) when += ", where the clock stops";

    const float margin = 0.035f * static_cast<float>(view.frame.size.y);
    const glm::vec2 corner = glm::round(glm::vec2(margin, static_cast<float>(view.frame.size.y) - margin));
    overlay.text(corner, when, {0.66f, 0.70f, 0.78f, 1.0f}, {0.0f, 1.0f});
    overlay.text(corner - glm::vec2(0.0f, overlay.measure(when).y),
                 aim.focus == Aim::overview ? "The solar system" : facts(aim.body()).name, glm::vec4(1.0f),
                 {0.0f, 1.0f}, 1.5f);
}
