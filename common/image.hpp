// Pictures in memory, and reading and writing them. No OpenGL here.
#pragma once

#include <glm/gtc/type_precision.hpp>
#include <vector>

#include "common/files.hpp"

/// 8-bit red, green, blue and alpha, top row first as in a picture file.
struct Image {
    glm::ivec2 size{0};
    std::vector<glm::u8vec4> pixels;

    Image() = default;
    explicit Image(glm::ivec2 image_size, glm::u8vec4 fill = glm::u8vec4(0));

    glm::u8vec4& at(int x, int y) { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    const glm::u8vec4& at(int x, int y) const { return pixels[static_cast<std::size_t>(y) * size.x + x]; }
    float aspect() const { return static_cast<float>(size.x) / static_cast<float>(size.y); }
};

/// Reads a picture file, upright and in sRGB, unless it is over the limit. The work is done in formats/pictures/.
Image read_image(const Path& path, int most_megapixels = 270);

/// Scales the picture down, keeping its proportions, until neither side is longer than `longest_side`.
Image shrink_to_fit(Image image, int longest_side);

/// Multiplies each colour, as linear light, by its alpha, so that invisible colours cannot bleed when filtered.
Image premultiplied(Image image);

/// Swaps top and bottom: OpenGL counts rows from the bottom.
Image flipped(Image image);

/// Writes red, green and blue; alpha is left out.
void write_png(const Path& path, const Image& image);
