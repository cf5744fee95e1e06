#include "formats/tiles/inland.hpp"

#include <algorithm>

#include "formats/pictures/pictures.hpp"
#include "formats/tiles/loading.hpp"
#include "formats/tiles/store.hpp"

namespace formats {
namespace {

constexpr const char* file_name = "inland.png";

struct Mask {
    Mask() {
        const Image picture = decode_picture(read_pyramid_file(file_name), file_name);
        size = picture.size;
        for (const glm::u8vec4& pixel : picture.pixels) inland.push_back(pixel.r > 127);
    }
    glm::i64vec2 size{0};
    std::vector<bool> inland;
};

}  // namespace

Files inland_files() {
    return pyramid_downloads(file_name);
}

bool is_inland(glm::dvec2 lon_lat_degrees) {
    static const Mask mask;
    const auto at = [](glm::int64 x, glm::int64 y) {
        const glm::int64 column = (x + mask.size.x) % mask.size.x, row = std::clamp<glm::int64>(y, 0, mask.size.y - 1);
        return glm::vec4(mask.inland[row * mask.size.x + column] ? 1.0f : 0.0f);
    };
    const glm::dvec2 uv(glm::fract(lon_lat_degrees.x / 360.0 + 0.5), 0.5 - lon_lat_degrees.y / 180.0);
    return bilinear(at, uv * glm::dvec2(mask.size) - 0.5).x > 0.5f;
}

}  // namespace formats
