// The words on the picture, and the gold that picks out what they describe.
#pragma once

#include <glm/gtc/color_space.hpp>

#include "common/runner/overlay.hpp"
#include "lessons/13_arc_globe/places.hpp"
#include "lessons/13_arc_globe/wording.hpp"

/// A ring round a place, or a whole route with a ring at each end.
inline void add_highlight(const Subject& subject, Batch<Arc>& arcs, std::vector<Marker>& rings) {
    const formats::Network& network = subject.fleet->network;
    const glm::vec4 gold(1.0f, 0.8f, 0.25f, 1.0f);
    std::vector<std::size_t> places{subject.index};
    if (subject.is_route) {
        arcs.add(arc_of(network, subject.index, gold), subject);
        places = {network.routes[subject.index].from, network.routes[subject.index].to};
    }
    for (const std::size_t place : places) rings.push_back(ring_at(network.places[place], 7.0f, gold));
}

constexpr glm::vec4 quiet_ink(0.62f, 0.68f, 0.84f, 1.0f);

/// A card beside the pointer, kept inside the frame.
inline void draw_card(const Frame& frame, Overlay& overlay, glm::vec2 pointer, const Subject& subject) {
    const std::string title = title_of(subject), detail = detail_of(subject);
    const glm::vec2 padding = glm::vec2(12.0f, 9.0f) * frame.pixel_ratio, line(0.0f, 20.0f * frame.pixel_ratio);
    const glm::vec2 size = glm::max(overlay.measure(title), overlay.measure(detail)) + line + 2.0f * padding;
    const glm::vec2 wanted = pointer + 16.0f * frame.pixel_ratio;
    const glm::vec2 corner = glm::floor(glm::max(glm::min(wanted, glm::vec2(frame.size) - size), 0.0f));
    const glm::vec4 paper(0.02f, 0.03f, 0.08f, 0.9f), stripe(glm::convertLinearToSRGB(subject.fleet->colour), 1.0f);
    overlay.rectangle(corner, corner + size, paper, paper);
    overlay.rectangle(corner, corner + glm::vec2(3.0f * frame.pixel_ratio, size.y), stripe, stripe);
    overlay.text(corner + padding, title);
    overlay.text(corner + padding + line, detail, quiet_ink);
}

/// In the top left corner, if the frame has room beside the globe.
inline void draw_legend(const Frame& frame, Overlay& overlay, const std::vector<const Fleet*>& fleets) {
    const float point = frame.pixel_ratio, row = 24.0f * point;
    if (static_cast<float>(frame.size.x) < 900.0f * point) return;
    glm::vec2 place(row, 1.25f * row);
    for (const Fleet* fleet : fleets) {
        const glm::vec4 colour(glm::convertLinearToSRGB(fleet->colour), 1.0f);
        overlay.line(place, place + glm::vec2(22.0f * point, 0.0f), colour, 2.0f * point);
        overlay.text(place + glm::vec2(32.0f * point, 0.0f), fleet->legend, quiet_ink, {0.0f, 0.5f});
        place.y += row;
    }
}
