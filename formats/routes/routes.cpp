#include "formats/routes/routes.hpp"

#include <algorithm>
#include <cmath>

#include "common/error.hpp"
#include "formats/routes/collector.hpp"

namespace formats {
namespace {

constexpr std::size_t most_routes = 1'000'000, most_bad_rows = 1000, bad_rows_in_a_refusal = 10;
constexpr int most_megabytes = 200;

/// No Error, so that it is not taken for one bad row.
struct TooManyRoutes : std::exception {};

Network parse_routes(std::string_view text) {
    if (text.starts_with("PK\3\4") || text.starts_with("\x1F\x8B"))
        throw Error("it is a workbook or is compressed; save it as \"CSV UTF-8\", or unpack it");
    if (text.substr(0, 4096).find('\0') != std::string::npos)
        throw Error("it is not UTF-8 text; save it from the spreadsheet as \"CSV UTF-8\"");
    const std::size_t first = text.find_first_not_of("\xEF\xBB\xBF \t\r\n");  // after any byte order mark
    try {
        return first != std::string::npos && text[first] == '{' ? parse_geojson(text) : parse_table(text);
    } catch (const TooManyRoutes&) {
        throw Error("it has over " + std::to_string(most_routes) + " routes");
    }
}

void refuse_bad_rows(const Network& network, BadRows choice) {
    const std::size_t bad = network.bad_rows.size();
    const bool hopeless = bad > most_bad_rows || network.routes.empty();
    if (bad == 0 && hopeless) throw Error("it has no routes: no rows under its headings, or no GeoJSON lines");
    if (bad == 0 || (choice == BadRows::skip && !hopeless)) return;
    std::string message = bad > most_bad_rows ? "over " + std::to_string(most_bad_rows) : std::to_string(bad);
    message += bad == 1 ? " row is bad" : " rows are bad";
    message += hopeless ? "; mend what is listed" : "; mend what is listed, or pass --skip-bad-rows";
    for (std::size_t i = 0; i < std::min(bad, bad_rows_in_a_refusal); ++i) message += "\n  " + network.bad_rows[i];
    if (bad > bad_rows_in_a_refusal) message += "\n  and more";
    throw Error(message);
}

}  // namespace

std::size_t Collector::add_place(Place place) {
    place.lon_lat.x = std::remainder(place.lon_lat.x, 360.0);
    const auto [entry, is_new] = numbers.try_emplace({place.lon_lat.x, place.lon_lat.y, place.name}, numbers.size());
    if (is_new) network.places.push_back(std::move(place));
    return entry->second;
}

void Collector::add_route(const Place& from, const Place& to, const std::string& count, const std::string& name) {
    if (network.routes.size() == most_routes) throw TooManyRoutes();
    const Route& route = network.routes.emplace_back(Route{add_place(from), add_place(to), count, name});
    ++network.places[route.from].routes;
    ++network.places[route.to].routes;
}

bool Collector::attempt(const char* kind, std::size_t number, const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        network.bad_rows.push_back(kind + (" " + std::to_string(number)) + ": " + error.what());
    }
    return network.bad_rows.size() <= most_bad_rows;
}

Network read_routes(const Path& path, BadRows bad_rows) {
    const std::string text = read_file(path, most_megabytes);
    try {
        Network network = parse_routes(text);
        refuse_bad_rows(network, bad_rows);
        return network;
    } catch (const Error& error) {
        throw Error("cannot read routes from " + to_text(path) + ": " + error.what());
    }
}

}  // namespace formats
