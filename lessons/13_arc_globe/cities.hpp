// Chooses pairs of cities to join, so that arcs fill the whole globe. Not required reading.
#pragma once

#include <algorithm>

#include "formats/routes/routes.hpp"
#include "lessons/13_arc_globe/great_circle.hpp"

inline double km_between(const formats::Network& network, std::size_t a, std::size_t b) {
    constexpr double earth_radius_km = 6371.0088;  // the mean
    return earth_radius_km * great_circle(network.places[a].lon_lat, network.places[b].lon_lat).radians;
}

/// The shipped cities. Some are joined to others a few thousand kilometres away: these routes are not real flights.
inline formats::Network read_cities() {
    formats::Network network{formats::read_places(find_data("assets/places/cities.csv"))};
    // Join only cities that stand apart, or Europe would have most of the arcs.
    std::vector<std::size_t> hubs;
    for (std::size_t city = 0; city < network.places.size(); ++city) {
        const auto far_from = [&](std::size_t hub) { return km_between(network, city, hub) > 1100.0; };
        if (std::ranges::all_of(hubs, far_from)) hubs.push_back(city);
    }
    for (std::size_t i = 0; i < hubs.size(); ++i) {
        // They are in alphabetical order, so those further down the list are anywhere at all.
        for (std::size_t later = 1, joined = 0; later < hubs.size() && joined < 3; ++later) {
            const formats::Route route{hubs[i], hubs[(i + later) % hubs.size()]};
            if (const double km = km_between(network, route.from, route.to); km < 2500.0 || km > 8000.0) continue;
            network.routes.push_back(route);
            ++joined;
        }
    }
    return network;
}
