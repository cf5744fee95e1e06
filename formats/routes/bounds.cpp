#include <algorithm>
#include <cmath>

#include "formats/routes/routes.hpp"

namespace formats {
namespace {

glm::dvec3 direction_of(glm::dvec2 lon_lat) {
    const glm::dvec2 angles = glm::radians(lon_lat);
    return {std::cos(angles.y) * std::cos(angles.x), std::cos(angles.y) * std::sin(angles.x), std::sin(angles.y)};
}

double radians_between(glm::dvec3 a, glm::dvec3 b) {
    return std::atan2(glm::length(glm::cross(a, b)), glm::dot(a, b));
}

/// The measure that this share of the ends do not exceed.
double quantile(const std::vector<glm::dvec3>& ends, double share, const auto& measure) {
    std::vector<double> values(ends.size());
    std::ranges::transform(ends, values.begin(), measure);
    const auto wanted = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size()));
    std::nth_element(values.begin(), wanted, values.end());
    return *wanted;
}

}  // namespace

Bounds bounds_of(const Network& network) {
    std::vector<glm::dvec3> ends;
    for (const Route& route : network.routes) {
        for (const std::size_t end : {route.from, route.to}) ends.push_back(direction_of(network.places[end].lon_lat));
    }
    if (ends.empty()) return {};

    glm::dvec3 median(0.0);
    for (int axis = 0; axis < 3; ++axis) median[axis] = quantile(ends, 0.5, [&](glm::dvec3 end) { return end[axis]; });
    const auto from_median = [&](glm::dvec3 end) { return radians_between(end, median); };
    const double stray_radians = 10.0 * quantile(ends, 0.95, from_median);
    std::erase_if(ends, [&](glm::dvec3 end) { return from_median(end) > stray_radians; });

    glm::dvec3 least(1.0), most(-1.0);
    for (const glm::dvec3& end : ends) least = glm::min(least, end), most = glm::max(most, end);
    const glm::dvec3 middle = least + most;
    Bounds bounds{
        glm::degrees(glm::dvec2(std::atan2(middle.y, middle.x), std::atan2(middle.z, std::hypot(middle.x, middle.y))))};
    const glm::dvec3 centre = direction_of(bounds.centre);
    for (const glm::dvec3& end : ends) bounds.radians = std::max(bounds.radians, radians_between(end, centre));
    return bounds;
}

}  // namespace formats
