#include "formats/tiles/pyramid.hpp"

#include <algorithm>
#include <sstream>

#include "common/error.hpp"
#include "formats/pictures/pictures.hpp"
#include "formats/tiles/loading.hpp"

namespace formats {
namespace {

std::string file_name(int level, int x, int y, const char* ending) {
    return std::to_string(level) + "/" + std::to_string(x) + "/" + std::to_string(y) + ending;
}

Image read_sized(const std::string& name) {
    const std::string title = "the globe's tile " + name;
    Image image = decode_picture(read_pyramid_file(name), title);
    if (image.size != glm::ivec2(Survey::samples)) {
        throw Error(title + " is the wrong size; delete its folder and build again");
    }
    return image;
}

}  // namespace

Pyramid::Pyramid() {
    std::istringstream lines(read_pyramid_file("index.txt"));
    for (Level level; lines >> level.number >> level.first.x >> level.first.y >> level.last.x >> level.last.y;) {
        levels_.push_back(level);
    }
}

bool Pyramid::has(int level, int x, int y) const {
    return std::ranges::any_of(levels_, [&](const Level& each) {
        return each.number == level && glm::clamp(glm::ivec2(x, y), each.first, each.last) == glm::ivec2(x, y);
    });
}

Files Pyramid::files(int level, int x, int y) const {
    if (!has(level, x, y)) return {};
    return pyramid_downloads(file_name(level, x, y, ".jpg")) + pyramid_downloads(file_name(level, x, y, ".png"));
}

std::optional<Survey> Pyramid::read(int level, int x, int y) const {
    if (!has(level, x, y)) return std::nullopt;
    const Image packed = read_sized(file_name(level, x, y, ".png"));
    Survey survey{read_sized(file_name(level, x, y, ".jpg")), HeightGrid(packed.size)};
    for (std::size_t index = 0; index < packed.pixels.size(); ++index) {
        const glm::vec4 stored = packed.pixels[index];
        survey.heights.metres[index] = (256.0f * stored.r + stored.g) / 4.0f - 1000.0f;
        survey.colours.pixels[index].a = packed.pixels[index].b;
    }
    return survey;
}

}  // namespace formats
