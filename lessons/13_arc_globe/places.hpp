// The instances that mark places: markers, pins and pulses. No OpenGL calls here.
#pragma once

#include "lessons/13_arc_globe/markers.hpp"
#include "lessons/13_arc_globe/turns.hpp"

/// A disc for each place, larger for the busier ones. Of very many places, only the busiest get one.
inline void add_markers(const Fleet& fleet, Batch<Marker>& markers) {
    constexpr std::size_t most_markers = 2000;
    const std::vector<formats::Place>& places = fleet.network.places;
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return places[i].routes; });
    order.resize(std::min(order.size(), most_markers));
    const glm::vec4 colour(glm::mix(fleet.colour, glm::vec3(1.0f), 0.15f), 1.0f);
    for (const std::size_t i : order) {
        const float share = static_cast<float>(places[i].routes + 1) / static_cast<float>(places[order[0]].routes + 2);
        markers.add({direction_from_degrees(places[i].lon_lat), 0.7f + 2.0f * share, 0.0f, colour}, {&fleet, i});
    }
}

/// An arc that goes nowhere, drawn as far as its top, is an upright line.
inline void add_pins(const Fleet& fleet, Batch<Arc>& pins) {
    for (std::size_t i = 0; i < fleet.network.places.size(); ++i) {
        const glm::dvec2 lon_lat = fleet.network.places[i].lon_lat;
        Arc pin = make_arc(lon_lat, lon_lat, {fleet.colour, 0.7f});
        pin.height = 0.035f;
        pin.drawn = {0.0f, 0.5f};
        pins.add(pin, {&fleet, i});
    }
}

inline Marker ring_at(const formats::Place& place, float radius_points, glm::vec4 colour) {
    return {direction_from_degrees(place.lon_lat), radius_points, radius_points - 1.3f, colour};
}

/// A ring that spreads and fades round the end of each arc that is landing.
inline void add_pulses(const Fleet& fleet, const std::vector<Turn>& turns, std::vector<Marker>& rings) {
    constexpr float first_age = 0.32f, last_age = 0.6f;
    for (const Turn& turn : turns) {
        if (turn.age <= first_age || turn.age >= last_age) continue;
        const float left = (last_age - turn.age) / (last_age - first_age);
        glm::vec4 colour = colour_in_a_crowd(fleet, turns.size());
        colour.a *= left * left;
        const formats::Place& end = fleet.network.places[fleet.network.routes[turn.route].to];
        rings.push_back(ring_at(end, 20.0f - 18.0f * left * left, colour));
    }
}
