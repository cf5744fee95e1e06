// Networks of places and routes, and the arcs that stand for them. No OpenGL calls here.
#pragma once

#include "lessons/13_arc_globe/arc.hpp"
#include "lessons/13_arc_globe/cities.hpp"

constexpr glm::vec3 pink(1.0f, 0.16f, 0.52f), blue(0.08f, 0.68f, 1.0f);

/// A network, and how it is shown.
struct Fleet {
    formats::Network network;
    glm::vec3 colour{1.0f};  ///< linear light
    std::string legend;
    std::string count_suffix;  ///< what follows a route's count in its label
};

inline Fleet us_flights() {
    return {formats::read_routes(find_data("assets/places/flights.csv")), pink, "US airline routes, 2008",
            " flights in 2008"};
}

inline Fleet city_ways() {
    return {read_cities(), blue, "Shortest ways between cities"};
}

/// A place or a route of a fleet.
struct Subject {
    const Fleet* fleet = nullptr;
    std::size_t index = 0;
    bool is_route = false;

    bool operator==(const Subject&) const = default;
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

inline Arc arc_of(const formats::Network& network, std::size_t route, glm::vec4 colour) {
    const formats::Route& ends = network.routes[route];
    return make_arc(network.places[ends.from].lon_lat, network.places[ends.to].lon_lat, colour);
}

/// A crowd of arcs would be one solid patch, so the more there are, the fainter each is.
inline glm::vec4 colour_in_a_crowd(const Fleet& fleet, std::size_t arcs) {
    return {fleet.colour, std::clamp(120.0f / static_cast<float>(arcs + 1), 0.01f, 1.0f)};
}

inline void add_still_arcs(const Fleet& fleet, Batch<Arc>& arcs) {
    const glm::vec4 colour = colour_in_a_crowd(fleet, fleet.network.routes.size());
    for (std::size_t i = 0; i < fleet.network.routes.size(); ++i)
        arcs.add(arc_of(fleet.network, i, colour), {&fleet, i, true});
}
