// Points spread evenly over a sphere, and those of them that fall on land. No OpenGL here.
#pragma once

#include <cmath>
#include <vector>

#include "common/camera.hpp"
#include "common/image.hpp"

/// The longitude and latitude of point `index` of `count`, on a spiral from the north pole to the south.
inline glm::dvec2 spiral_point(int index, int count) {
    constexpr double golden_angle_degrees = 137.50776405003785;
    const double height = 1.0 - (2.0 * index + 1.0) / count;
    return {std::remainder(index * golden_angle_degrees, 360.0), glm::degrees(std::asin(height))};
}

/// A map of the world that is white where there is water.
inline Image read_ocean() {
    return read_image(find_data("assets/earth/ocean.png"));
}

/// Unit vectors.
inline std::vector<glm::vec3> land_dots(const Image& ocean, int count) {
    std::vector<glm::vec3> dots;
    for (int index = 0; index < count; ++index) {
        const glm::dvec2 lon_lat = spiral_point(index, count);
        const glm::dvec2 uv = 0.5 + lon_lat / glm::dvec2(360.0, -180.0);
        const glm::ivec2 texel = glm::min(glm::ivec2(uv * glm::dvec2(ocean.size)), ocean.size - 1);
        if (ocean.at(texel.x, texel.y).r < 128) dots.emplace_back(direction_from_degrees(lon_lat));
    }
    return dots;
}

/// A radius that leaves a gap between neighbours: each has an equal share of the sphere's area, 4 pi.
inline float dot_radius(int count) {
    return 0.3f * std::sqrt(12.566f / static_cast<float>(std::max(count, 1)));
}
