// How much of the sphere each pixel of a panorama covers, and averaging by that. Step 18b builds this.
#pragma once

#include <algorithm>
#include <glm/gtc/constants.hpp>

#include "formats/panoramas/panorama.hpp"

/// Of one pixel in that row, in steradians. All the pixels together have 4 pi.
inline double pixel_solid_angle(glm::ivec2 size, int row) {
    const double row_radians = glm::pi<double>() / size.y;
    return (std::cos(row * row_radians) - std::cos((row + 1) * row_radians)) * glm::two_pi<double>() / size.x;
}

/// The same light in another number of pixels: each is the mean of all that it covers.
inline formats::Panorama resampled(const formats::Panorama& from, glm::ivec2 size) {
    formats::Panorama to{size, {}};
    std::vector<double> solid_angles(from.size.y);
    for (int row = 0; row < from.size.y; ++row) solid_angles[row] = pixel_solid_angle(from.size, row);
    for (int index = 0; index < size.x * size.y; ++index) {
        const glm::ivec2 pixel(index % size.x, index / size.x);
        const glm::dvec2 start = glm::dvec2(pixel * from.size) / glm::dvec2(size);
        const glm::dvec2 end = glm::dvec2((pixel + 1) * from.size) / glm::dvec2(size);
        glm::dvec4 sum(0.0);
        for (int y = static_cast<int>(start.y); y < end.y; ++y) {
            for (int x = static_cast<int>(start.x); x < end.x; ++x) {
                const glm::dvec2 overlap = glm::min(end, glm::dvec2(x + 1, y + 1)) - glm::max(start, glm::dvec2(x, y));
                sum += overlap.x * overlap.y * solid_angles[y] * glm::dvec4(from.at(x, y), 1.0);
            }
        }
        to.pixels.emplace_back(sum / sum.w);
    }
    return to;
}
