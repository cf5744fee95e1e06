// Routes, as tables and as GeoJSON.
#include <cmath>

#include "formats/routes/routes.hpp"
#include "tests/fuzz/fuzzing.hpp"

using namespace formats;

void try_input(const std::string& input) {
    const Network network = read_routes(unpack(input) / "a.csv", BadRows::skip);
    require(!network.routes.empty(), "a table that is taken has a route");
    require(std::isfinite(bounds_of(network).radians), "the routes have bounds");
    for (const Route& route : network.routes) {
        for (const std::size_t end : {route.from, route.to}) {
            const Place& place = network.places.at(end);
            require(std::abs(place.lon_lat.x) <= 180.0 && std::abs(place.lon_lat.y) <= 90.0, "a place is on Earth");
        }
    }
}
