#include "lessons/13_arc_globe/traffic.hpp"

#include <iomanip>
#include <numeric>
#include <sstream>

namespace {

constexpr std::size_t most_markers = 2000;

std::string position_text(glm::dvec2 lon_lat) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(2) << std::abs(lon_lat.y) << (lon_lat.y < 0.0 ? "°S " : "°N ")
         << std::abs(lon_lat.x) << (lon_lat.x < 0.0 ? "°W" : "°E");
    return text.str();
}

std::string name_of(const Place& place) {
    return place.name.empty() ? position_text(place.lon_lat) : place.name;
}

Arc arc_of(const Network& network, std::size_t route, glm::vec4 colour) {
    const Route& ends = network.routes[route];
    return make_arc(network.places[ends.from].lon_lat, network.places[ends.to].lon_lat, colour);
}

/// A crowd of arcs would be one solid patch, so the more there are, the fainter each is.
glm::vec4 colour_in_a_crowd(const Fleet& fleet, std::size_t arcs) {
    return {fleet.colour, std::clamp(120.0f / static_cast<float>(arcs + 1), 0.01f, 1.0f)};
}

Marker ring_at(const Place& place, float radius_points, glm::vec4 colour) {
    return {direction_from_degrees(place.lon_lat), radius_points, radius_points - 1.3f, colour};
}

}  // namespace

std::string Subject::title() const {
    const auto& [places, routes, bad_rows] = fleet->network;
    if (!is_route) return name_of(places[index]);
    if (!routes[index].name.empty()) return routes[index].name;
    return name_of(places[routes[index].from]) + " to " + name_of(places[routes[index].to]);
}

std::string Subject::detail() const {
    const auto& [places, routes, bad_rows] = fleet->network;
    if (!is_route) {
        const int count = places[index].routes;
        const std::string position = position_text(places[index].lon_lat);
        return count == 0 ? position : position + "  ·  " + std::to_string(count) + (count == 1 ? " route" : " routes");
    }
    const Route& route = routes[index];
    const double km = earth_radius_km * great_circle(places[route.from].lon_lat, places[route.to].lon_lat).radians;
    const std::string length = std::to_string(std::lround(km)) + " km";
    return route.count.empty() ? length : length + "  ·  " + route.count + fleet->count_suffix;
}

void add_markers(const Fleet& fleet, Batch<Marker>& markers) {
    const std::vector<Place>& places = fleet.network.places;
    std::vector<std::size_t> order(places.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t i) { return places[i].routes; });
    order.resize(std::min(order.size(), most_markers));
    for (const std::size_t i : order) {
        const float share = static_cast<float>(places[i].routes + 1) / static_cast<float>(places[order[0]].routes + 2);
        const glm::vec4 colour(glm::mix(fleet.colour, glm::vec3(1.0f), 0.15f), 1.0f);
        markers.add({direction_from_degrees(places[i].lon_lat), 0.7f + 2.0f * share, 0.0f, colour}, {&fleet, i});
    }
}

void add_pins(const Fleet& fleet, Batch<Arc>& pins) {
    for (std::size_t i = 0; i < fleet.network.places.size(); ++i) {
        // An arc that goes nowhere, drawn as far as its top, is an upright line.
        const glm::dvec2 lon_lat = fleet.network.places[i].lon_lat;
        Arc pin = make_arc(lon_lat, lon_lat, {fleet.colour, 0.7f});
        pin.height = 0.035f;
        pin.drawn = {0.0f, 0.5f};
        pins.add(pin, {&fleet, i});
    }
}

void add_moving_arcs(const Fleet& fleet, double seconds, std::size_t at_once, Batch<Arc>& arcs,
                     std::vector<Marker>& pulses) {
    const Network& network = fleet.network;
    const std::vector<Turn> turns = turns_at(seconds, network.routes.size(), at_once);
    const glm::vec4 colour = colour_in_a_crowd(fleet, turns.size());
    for (const Turn& turn : turns) {
        Arc arc = arc_of(network, turn.route, colour);
        arc.drawn = turn.drawn();
        arcs.add(arc, {&fleet, turn.route, true});

        const float landing = turn.landing(), left = 1.0f - landing;
        if (landing <= 0.0f || left <= 0.0f) continue;
        pulses.push_back(ring_at(network.places[network.routes[turn.route].to], 20.0f - 18.0f * left * left,
                                 {fleet.colour, colour.a * left * left}));
    }
}

void add_still_arcs(const Fleet& fleet, Batch<Arc>& arcs) {
    const glm::vec4 colour = colour_in_a_crowd(fleet, fleet.network.routes.size());
    for (std::size_t i = 0; i < fleet.network.routes.size(); ++i)
        arcs.add(arc_of(fleet.network, i, colour), {&fleet, i, true});
}

void add_highlight(const Subject& subject, Batch<Arc>& arcs, std::vector<Marker>& rings) {
    const Network& network = subject.fleet->network;
    const glm::vec4 gold(1.0f, 0.8f, 0.25f, 1.0f);
    std::vector<std::size_t> places{subject.index};
    if (subject.is_route) {
        arcs.add(arc_of(network, subject.index, gold), subject);
        places = {network.routes[subject.index].from, network.routes[subject.index].to};
    }
    for (const std::size_t place : places) rings.push_back(ring_at(network.places[place], 7.0f, gold));
}

glm::dvec2 best_view(const Network& network) {
    glm::dvec3 sum(0.0);
    for (const Place& place : network.places)
        sum += static_cast<double>(place.routes) * direction_from_degrees(place.lon_lat);
    // From straight above, an arc is a flat line. Stand a little nearer the equator.
    return glm::degrees(glm::dvec2(std::atan2(sum.x, sum.z), 0.6 * std::atan2(sum.y, std::hypot(sum.x, sum.z))));
}
