// The timetable by which arcs take their turns. No OpenGL calls here.
#pragma once

#include <numeric>

#include "lessons/13_arc_globe/fleet.hpp"

/// A route that is on show. It draws itself, lands, and is drawn in after itself.
struct Turn {
    static constexpr double seconds = 7.0;

    std::size_t route = 0;
    float age = 0.0f;  ///< from 0 to 1

    glm::vec2 drawn() const { return {glm::smoothstep(0.65f, 1.0f, age), glm::smoothstep(0.0f, 0.35f, age)}; }
};

/// A long stride through so many routes that shares no factor with their number, and so visits every one.
inline unsigned long long mixing_stride(std::size_t routes) {
    auto stride = static_cast<unsigned long long>(0.618 * static_cast<double>(routes));
    while (std::gcd(stride, routes) != 1) ++stride;
    return stride;
}

/// Which of so many routes are on show at this time. Each has its turn before any has a second.
inline std::vector<Turn> turns_at(double seconds, std::size_t routes, std::size_t at_once) {
    std::vector<Turn> turns(std::min(routes, at_once));
    if (turns.empty()) return turns;
    const unsigned long long stride = mixing_stride(routes);
    const auto count = static_cast<double>(turns.size());
    const double departures = (seconds / Turn::seconds + 0.5) * count, latest = std::floor(departures);
    const auto newest = static_cast<unsigned long long>(glm::mod(latest, static_cast<double>(routes)));
    for (std::size_t i = 0; i < turns.size(); ++i) {
        turns[i].route = static_cast<std::size_t>((newest + routes - i) * stride % routes);
        turns[i].age = static_cast<float>((departures - latest + static_cast<double>(i)) / count);
    }
    return turns;
}

inline void add_moving_arcs(const Fleet& fleet, const std::vector<Turn>& turns, Batch<Arc>& arcs) {
    for (const Turn& turn : turns) {
        Arc arc = arc_of(fleet.network, turn.route, colour_in_a_crowd(fleet, turns.size()));
        arc.drawn = turn.drawn();
        arcs.add(arc, {&fleet, turn.route, true});
    }
}
