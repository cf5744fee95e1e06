// The two lines of text that describe a place or a route. Not required reading.
#pragma once

#include "lessons/13_arc_globe/fleet.hpp"
#include "lessons/planet/place_text.hpp"

inline std::string name_of(const formats::Place& place) {
    return place.name.empty() ? place_text(place.lon_lat, 2) : place.name;
}

inline std::string title_of(const Subject& subject) {
    const formats::Network& network = subject.fleet->network;
    if (!subject.is_route) return name_of(network.places[subject.index]);
    const formats::Route& route = network.routes[subject.index];
    if (!route.name.empty()) return route.name;
    return name_of(network.places[route.from]) + " to " + name_of(network.places[route.to]);
}

inline std::string detail_of(const Subject& subject) {
    const formats::Network& network = subject.fleet->network;
    if (!subject.is_route) {
        const int count = network.places[subject.index].routes;
        const std::string position = place_text(network.places[subject.index].lon_lat, 2);
        return count == 0 ? position : position + "  ·  " + std::to_string(count) + (count == 1 ? " route" : " routes");
    }
    const formats::Route& route = network.routes[subject.index];
    const std::string length = std::to_string(std::lround(km_between(network, route.from, route.to))) + " km";
    return route.count.empty() ? length : length + "  ·  " + route.count + subject.fleet->count_suffix;
}
