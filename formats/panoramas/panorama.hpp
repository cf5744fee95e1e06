// Reads the light that arrives from every direction, from a Radiance .hdr file.
#pragma once

#include <glm/glm.hpp>
#include <vector>

#include "common/files.hpp"

namespace formats {

/// An equirectangular picture, twice as wide as it is high, whose first row looks straight up.
struct Panorama {
    glm::ivec2 size{0};
    std::vector<glm::vec3> pixels;  ///< linear radiance: finite and never negative, but maybe too large for 16 bits

    const glm::vec3& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
};

/// A panorama that is wider than `widest` is averaged down as it is read, which keeps its light.
Panorama read_panorama(const Path& path, int widest = 4096);

/// Whether the name ends as a panorama's does, even that of a kind which read_panorama() would refuse with advice.
bool looks_like_panorama(const Path& path);

}  // namespace formats
