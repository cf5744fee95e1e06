// What the readers of tables and of GeoJSON share.
#pragma once

#include <functional>
#include <map>

#include "formats/routes/routes.hpp"

namespace formats {

/// Builds a network, in which ends with the same name and position are one place.
class Collector {
public:
    std::size_t add_place(Place place);
    void add_route(const Place& from, const Place& to, const std::string& count, const std::string& name = "");

    /// Reads one row or feature. If that throws an Error, it is noted as bad. False once too many have been.
    bool attempt(const char* kind, std::size_t number, const std::function<void()>& read);

    Network network;

private:
    std::map<std::tuple<double, double, std::string>, std::size_t> numbers;
};

/// Each throws an Error that gives the cause, and leaves it to the caller to name the file.
Network parse_table(std::string_view text);
Network parse_geojson(std::string_view text);

}  // namespace formats
