#include "lessons/13_arc_globe/cities.hpp"

#include <algorithm>

#include "lessons/13_arc_globe/arcs.hpp"

formats::Network read_cities() {
    formats::Network network{formats::read_places(find_data("assets/places/cities.csv"))};
    const auto km_between = [&](std::size_t a, std::size_t b) {
        return earth_radius_km * great_circle(network.places[a].lon_lat, network.places[b].lon_lat).radians;
    };
    // Join only cities that stand apart, or Europe would have most of the arcs.
    std::vector<std::size_t> hubs;
    for (std::size_t city = 0; city < network.places.size(); ++city) {
        if (std::ranges::all_of(hubs, [&](auto hub) { return km_between(city, hub) > 1100.0; })) hubs.push_back(city);
    }
    for (std::size_t i = 0; i < hubs.size(); ++i) {
        // They are in alphabetical order, so those further down the list are anywhere at all.
        for (std::size_t later = 1, joined = 0; later < hubs.size() && joined < 2; ++later) {
            const formats::Route route{hubs[i], hubs[(i + later) % hubs.size()]};
            if (const double km = km_between(route.from, route.to); km < 2500.0 || km > 8000.0) continue;
            network.routes.push_back(route);
            ++joined;
        }
    }
    return network;
}
