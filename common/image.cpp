#include "common/image.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <new>
#include <stb_image_resize.h>
#include <stb_image_write.h>

Image::Image(glm::ivec2 image_size, glm::u8vec4 fill)
    : size(image_size), pixels(static_cast<std::size_t>(size.x) * size.y, fill) {}

Image shrink_to_fit(Image image, int longest_side) {
    const double scale = static_cast<double>(longest_side) / std::max(image.size.x, image.size.y);
    if (scale >= 1.0) return image;
    Image shrunk(glm::max(glm::ivec2(glm::round(scale * glm::dvec2(image.size))), 1));
    if (!stbir_resize_uint8_srgb(&image.pixels[0].r, image.size.x, image.size.y, 0, &shrunk.pixels[0].r, shrunk.size.x,
                                 shrunk.size.y, 0, 4, 3, 0)) {
        throw std::bad_alloc();
    }
    return shrunk;
}

Image premultiplied(Image image) {
    for (glm::u8vec4& pixel : image.pixels) {
        if (pixel.a == 255) continue;
        const glm::vec4 colour = glm::convertSRGBToLinear(glm::vec4(pixel) / 255.0f);
        const glm::vec3 covered = colour.a * glm::vec3(colour);
        pixel = glm::u8vec4(glm::round(255.0f * glm::convertLinearToSRGB(covered)), pixel.a);
    }
    return image;
}

Image flipped(Image image) {
    for (int y = 0; y < image.size.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + image.size.x, &image.at(0, image.size.y - 1 - y));
    }
    return image;
}

void write_png(const Path& path, const Image& image) {
    const std::vector<glm::u8vec3> rgb(image.pixels.begin(), image.pixels.end());
    const auto append = [](void* text, void* bytes, int count) {
        static_cast<std::string*>(text)->append(static_cast<const char*>(bytes), count);
    };
    std::string file;
    if (!stbi_write_png_to_func(append, &file, image.size.x, image.size.y, 3, rgb.data(), 0)) throw std::bad_alloc();
    write_file(path, file);
}
