#include "lessons/13_arc_globe/dots.hpp"

#include "common/camera.hpp"

glm::dvec2 spiral_point(int index, int count) {
    constexpr double golden_angle_degrees = 137.50776405003785;
    const double height = 1.0 - (2.0 * index + 1.0) / count;
    return {std::remainder(index * golden_angle_degrees, 360.0), glm::degrees(std::asin(height))};
}

std::vector<glm::vec3> land_dots(const Image& ocean, int count) {
    std::vector<glm::vec3> dots;
    for (int index = 0; index < count; ++index) {
        const glm::dvec2 lon_lat = spiral_point(index, count);
        const glm::dvec2 uv = 0.5 + lon_lat / glm::dvec2(360.0, -180.0);
        const glm::ivec2 texel = glm::min(glm::ivec2(uv * glm::dvec2(ocean.size)), ocean.size - 1);
        if (ocean.at(texel.x, texel.y).r < 128) dots.emplace_back(direction_from_degrees(lon_lat));
    }
    return dots;
}

std::vector<glm::vec3> near_side(std::vector<glm::vec3> dots, glm::vec3 eye) {
    std::erase_if(dots, [&](glm::vec3 centre) { return glm::dot(centre, eye) < 1.0f; });
    return dots;
}
