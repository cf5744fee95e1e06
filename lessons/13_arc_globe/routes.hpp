// Places and the routes between them, read from CSV files. No OpenGL here, and not required reading.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "common/files.hpp"

struct Place {
    std::string name;  ///< empty if the file gives none
    glm::dvec2 lon_lat{0.0};
    int routes = 0;  ///< that start or end here
};

struct Route {
    std::size_t from = 0, to = 0;  ///< in Network::places
    std::string count;             ///< as the file has it, since it is only ever shown
};

struct Network {
    std::vector<Place> places;
    std::vector<Route> routes;
    std::vector<std::string> bad_rows;  ///< "line N: cause", for the rows that were left out
};

enum class BadRows { refuse, skip };

/// A table with the columns from_lon, from_lat, to_lon and to_lat, and perhaps from, to and count.
Network read_routes(const Path& path, BadRows bad_rows = BadRows::refuse);

/// The shipped cities. Some are joined to others a few thousand kilometres away: these routes are not real flights.
Network read_cities();
