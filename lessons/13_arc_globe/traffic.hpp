// Turns places and routes into the instances that are drawn, and an instance back into words. No OpenGL calls here.
#pragma once

#include <optional>

#include "lessons/13_arc_globe/arcs.hpp"
#include "lessons/13_arc_globe/cities.hpp"
#include "lessons/13_arc_globe/stage.hpp"

using formats::Network, formats::Place, formats::Route;

/// A network, and how it is shown.
struct Fleet {
    Network network;
    glm::vec3 colour{1.0f};  ///< linear light
    std::string legend;
    std::string count_suffix;  ///< what follows a route's count in its label
};

/// A place or a route of a fleet.
struct Subject {
    const Fleet* fleet = nullptr;
    std::size_t index = 0;
    bool is_route = false;

    bool operator==(const Subject&) const = default;
    std::string title() const;
    std::string detail() const;
};

/// Instances, each with what it stands for.
template <class Instance>
struct Batch {
    std::vector<Instance> instances;
    std::vector<Subject> subjects;

    void add(const Instance& instance, const Subject& subject) {
        instances.push_back(instance);
        subjects.push_back(subject);
    }
};

/// A dot for each place, larger for the busier ones. Of very many places, only the busiest get one.
void add_markers(const Fleet& fleet, Batch<Marker>& markers);
/// A pin standing on each place.
void add_pins(const Fleet& fleet, Batch<Arc>& pins);
/// The arcs that are on show at this time, and the pulses of those that are landing.
void add_moving_arcs(const Fleet& fleet, double seconds, std::size_t at_once, Batch<Arc>& arcs,
                     std::vector<Marker>& pulses);
/// Every route, whole.
void add_still_arcs(const Fleet& fleet, Batch<Arc>& arcs);
/// Picks out what is under the pointer: a ring round a place, or a whole route with a ring at each end.
void add_highlight(const Subject& subject, Batch<Arc>& arcs, std::vector<Marker>& rings);

/// The longitude and latitude from which most of the routes can be seen.
glm::dvec2 best_view(const Network& network);
