// Places and the routes between them, read from CSV or GeoJSON files. docs/route-files.md has the details.
#pragma once

#include <glm/glm.hpp>
#include <string>
#include <vector>

#include "common/files.hpp"

namespace formats {

struct Place {
    std::string name;  ///< empty if the file gives none
    glm::dvec2 lon_lat{0.0};
    int routes = 0;  ///< that start or end here
};

struct Route {
    std::size_t from = 0, to = 0;  ///< in Network::places
    std::string count;             ///< as the file has it, since it is only ever shown
    std::string name;              ///< of the whole route, which a GeoJSON line may have
};

struct Network {
    std::vector<Place> places;
    std::vector<Route> routes;
    std::vector<std::string> bad_rows;  ///< "line N: cause" or "feature N: cause", for what was left out
};

enum class BadRows { refuse, skip };

/// A table with a longitude and a latitude for each end, and perhaps their names and a count; or GeoJSON lines.
Network read_routes(const Path& path, BadRows bad_rows = BadRows::refuse);

/// A table like assets/places/cities.csv: after its headings, a name, a longitude and a latitude on each row.
std::vector<Place> read_places(const Path& path);

/// A circle on the globe.
struct Bounds {
    glm::dvec2 centre{0.0};  ///< longitude and latitude
    double radians = 0.0;    ///< from the centre to the edge
};

/// The circle round the routes' ends. It leaves out a few far strays, such as the trips that a taxi's meter puts at 0,
/// 0.
Bounds bounds_of(const Network& network);

}  // namespace formats
