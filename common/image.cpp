#include "common/image.hpp"

#include <algorithm>
#include <glm/gtc/color_space.hpp>
#include <memory>
#include <stb_image.h>
#include <stb_image_resize.h>
#include <stb_image_write.h>

#include "common/error.hpp"
#include "common/exif.hpp"

namespace {

Image upright(const glm::u8vec4* stored, glm::ivec2 stored_size, int orientation) {
    const bool sideways = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image(sideways ? glm::ivec2(stored_size.y, stored_size.x) : stored_size);
    for (int row = 0; row < stored_size.y; ++row) {
        const int down = from_bottom ? stored_size.y - 1 - row : row;
        for (int column = 0; column < stored_size.x; ++column) {
            const int across = from_right ? stored_size.x - 1 - column : column;
            (sideways ? image.at(down, across) : image.at(across, down)) = *stored++;
        }
    }
    return image;
}

}  // namespace

Image::Image(glm::ivec2 image_size, glm::u8vec4 fill)
    : size(image_size), pixels(static_cast<std::size_t>(size.x) * size.y, fill) {}

Image read_image(const Path& path, int most_megapixels) {
    const std::string file = read_file(path);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int length = static_cast<int>(file.size());
    glm::ivec2 size(0);
    int channels = 0;
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels) &&
        1LL * size.x * size.y > most_megapixels * 1'000'000LL) {
        throw Error(to_text(path) + " is " + std::to_string(size.x) + "x" + std::to_string(size.y) +
                    ", over the limit of " + std::to_string(most_megapixels) + " megapixels; scale it down first");
    }
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> stored(
        stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!stored || size.x < 1 || size.y < 1) {
        throw Error("cannot read " + to_text(path) + " as a picture (" +
                    (stored ? "no pixels" : stbi_failure_reason()) + "); give a whole PNG, JPEG, BMP or GIF file");
    }
    return upright(reinterpret_cast<const glm::u8vec4*>(stored.get()), size, exif_orientation(file));
}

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
