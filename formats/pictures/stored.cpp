#include "formats/pictures/stored.hpp"

#include <algorithm>
#include <memory>
#include <stb_image.h>

namespace formats {

void check_size(glm::ivec2 size, const PictureRequest& request) {
    if (size.x < 1 || size.y < 1) throw Error("it has no pixels");
    if (1LL * size.x * size.y <= request.most_megapixels * 1'000'000LL) return;
    throw Error("it is " + std::to_string(size.x) + "x" + std::to_string(size.y) + ", over the limit of " +
                std::to_string(request.most_megapixels) + " megapixels; scale it down first");
}

Stored decode_with_stb(std::string_view file, const PictureRequest& request) {
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int length = static_cast<int>(file.size());
    glm::ivec2 size(0);
    int channels = 0;
    // A BMP that is stored top row first gives its height as negative.
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels)) check_size(glm::abs(size), request);
    const std::unique_ptr<stbi_uc, decltype(&stbi_image_free)> pixels(
        stbi_load_from_memory(bytes, length, &size.x, &size.y, &channels, 4), stbi_image_free);
    if (!pixels) {
        const char* cause = stbi_failure_reason();
        throw Error(std::string(cause ? cause : "damaged") +
                    "; give a whole PNG, JPEG, WebP, HEIC, AVIF, BMP or GIF file");
    }
    check_size(size, request);
    Stored stored{Image(size), size};
    std::copy_n(reinterpret_cast<const glm::u8vec4*>(pixels.get()), stored.image.pixels.size(),
                stored.image.pixels.begin());
    read_tags(file, stored);
    return stored;
}

int divisor_for(glm::ivec2 size, const PictureRequest& request) {
    return 1 + (std::max(size.x, size.y) - 1) / std::max(request.longest_side, 1);
}

Image binned(Image image, int block) {
    if (block == 1) return image;
    Image small((image.size + block - 1) / block);
    for (int y = 0; y < small.size.y; ++y) {
        for (int x = 0; x < small.size.x; ++x) {
            const glm::ivec2 first = block * glm::ivec2(x, y), end = glm::min(first + block, image.size);
            glm::dvec4 sum(0.0);
            for (int row = first.y; row < end.y; ++row) {
                for (int column = first.x; column < end.x; ++column) {
                    const glm::dvec4 pixel = image.at(column, row);
                    sum += pixel.a * glm::dvec4(glm::dvec3(pixel * pixel), 1.0);  // squaring is nearly sRGB to linear
                }
            }
            const int count = (end.x - first.x) * (end.y - first.y);
            small.at(x, y) = glm::dvec4(glm::sqrt(glm::dvec3(sum) / std::max(sum.a, 1.0)), sum.a / count) + 0.5;
        }
    }
    return small;
}

Image upright(Image stored, int orientation) {
    if (orientation == 1) return stored;
    const bool sideways = orientation >= 5;
    const bool from_right = orientation == 2 || orientation == 3 || orientation == 7 || orientation == 8;
    const bool from_bottom = orientation == 3 || orientation == 4 || orientation == 6 || orientation == 7;
    Image image(sideways ? glm::ivec2(stored.size.y, stored.size.x) : stored.size);
    for (int row = 0; row < stored.size.y; ++row) {
        const int down = from_bottom ? stored.size.y - 1 - row : row;
        for (int column = 0; column < stored.size.x; ++column) {
            const int across = from_right ? stored.size.x - 1 - column : column;
            (sideways ? image.at(down, across) : image.at(across, down)) = stored.at(column, row);
        }
    }
    return image;
}

}  // namespace formats
