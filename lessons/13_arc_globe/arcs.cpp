#include "lessons/13_arc_globe/arcs.hpp"

#include <numeric>

#include "common/camera.hpp"

GreatCircle great_circle(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat) {
    const glm::dvec3 start = direction_from_degrees(from_lon_lat), end = direction_from_degrees(to_lon_lat);
    const double cosine = glm::dot(start, end);
    const glm::dvec3 sideways = end - cosine * start;
    const double sine = glm::length(sideways);
    // Between opposite places every way is equally short, so go north.
    const glm::dvec3 north = direction_from_degrees(from_lon_lat + glm::dvec2(0.0, 90.0));
    return {start, sine > 1e-9 ? sideways / sine : north, std::atan2(sine, cosine)};
}

Arc make_arc(glm::dvec2 from_lon_lat, glm::dvec2 to_lon_lat, glm::vec4 colour) {
    const GreatCircle circle = great_circle(from_lon_lat, to_lon_lat);
    const auto radians = static_cast<float>(circle.radians);
    const float height = 0.19f * std::sqrt(radians);  // it always grows, but ever more slowly
    return {circle.start, circle.heading, radians, height, {0.0f, 1.0f}, colour};
}

std::vector<glm::vec4> ribbon(int segments) {
    std::vector<glm::vec4> strip;
    for (int i = -1; i <= segments + 1; ++i) {
        const int joint = std::clamp(i, 0, segments);
        const glm::vec2 along = glm::vec2(joint, std::abs(joint - 1)) / static_cast<float>(segments);
        for (const int side : {-1, 1}) strip.emplace_back(along, glm::vec2(side, i - joint));
    }
    return strip;
}

std::vector<Turn> turns_at(double seconds, std::size_t routes, std::size_t at_once) {
    std::vector<Turn> turns(std::min(routes, at_once));
    if (turns.empty()) return turns;
    // Files are often sorted. A long stride that shares no factor with their length visits every row, well mixed.
    auto stride = static_cast<unsigned long long>(0.618 * static_cast<double>(routes));
    while (std::gcd(stride, routes) != 1) ++stride;

    // Time zero is half-way through a turn, so that even a lone route shows in the first frame.
    const auto count = static_cast<double>(turns.size());
    const double departures = (seconds / Turn::seconds + 0.5) * count, latest = std::floor(departures);
    const double first = latest - static_cast<double>(routes) * std::floor(latest / static_cast<double>(routes));
    for (std::size_t i = 0; i < turns.size(); ++i) {
        const unsigned long long departure = static_cast<unsigned long long>(first) + routes - i;
        turns[i].route = static_cast<std::size_t>(departure * stride % routes);
        turns[i].age = static_cast<float>((departures - latest + static_cast<double>(i)) / count);
    }
    return turns;
}
