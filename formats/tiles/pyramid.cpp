#include "formats/tiles/pyramid.hpp"

#include <sstream>

#include "common/error.hpp"
#include "formats/tiles/loading.hpp"

namespace formats {
namespace {

Image read_sized(const Path& path) {
    fetch_now(path);
    Image image = read_image(path);
    if (image.size != glm::ivec2(Survey::samples)) {
        throw Error(to_text(path) + " is the wrong size; delete its folder and build again");
    }
    return image;
}

}  // namespace

Pyramid::Pyramid() : folder_(pyramid_folder()) {
    fetch_now(folder_ / "index.txt");
    std::istringstream lines(read_file(folder_ / "index.txt"));
    for (Level level; lines >> level.number >> level.first.x >> level.first.y >> level.last.x >> level.last.y;) {
        levels_.push_back(level);
    }
}

std::vector<Path> Pyramid::files(int level, int x, int y) const {
    for (const auto& [number, first, last] : levels_) {
        if (number != level || glm::clamp(glm::ivec2(x, y), first, last) != glm::ivec2(x, y)) continue;
        const Path column = folder_ / std::to_string(level) / std::to_string(x);
        return {column / (std::to_string(y) + ".jpg"), column / (std::to_string(y) + ".png")};
    }
    return {};
}

std::optional<Survey> Pyramid::read(int level, int x, int y) const {
    const std::vector<Path> paths = files(level, x, y);
    if (paths.empty()) return std::nullopt;
    const Image packed = read_sized(paths[1]);
    Survey survey{read_sized(paths[0]), HeightGrid(packed.size)};
    for (std::size_t index = 0; index < packed.pixels.size(); ++index) {
        const glm::vec4 stored = packed.pixels[index];
        survey.heights.metres[index] = (256.0f * stored.r + stored.g) / 4.0f - 1000.0f;
        survey.colours.pixels[index].a = packed.pixels[index].b;
    }
    return survey;
}

}  // namespace formats
