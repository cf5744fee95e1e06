// Mipmaps made on the CPU. Those of glGenerateMipmap differ between drivers, in dark colours and at odd sizes.
#pragma once

#include <cstdint>
#include <glm/glm.hpp>
#include <vector>

struct Mipmap {
    glm::ivec2 size;
    std::vector<std::uint8_t> texels;
};

/// The next level: half the size each way, but at least 1. With `srgb`, all channels but the fourth are averaged as
/// light.
Mipmap next_mipmap(glm::ivec2 size, const std::uint8_t* texels, int channels, bool srgb);
