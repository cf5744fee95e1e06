#include "formats/heights/height_grid.hpp"

#include <algorithm>
#include <cmath>
#include <memory>
#include <stb_image.h>

#include "common/error.hpp"

namespace formats {
namespace {

/// The weights of a Catmull-Rom spline for four samples in a row, at `t` of the way between the middle two.
glm::vec4 spline_weights(float t) {
    return 0.5f * glm::vec4(((2 - t) * t - 1) * t, (3 * t - 5) * t * t + 2, ((4 - 3 * t) * t + 1) * t, (t - 1) * t * t);
}

/// Half the size, each cell the mean of those of its four that have a height.
HeightGrid halved(const HeightGrid& grid) {
    HeightGrid half((grid.size + 1) / 2, no_height);
    for (int y = 0; y < half.size.y; ++y) {
        for (int x = 0; x < half.size.x; ++x) {
            float sum = 0.0f;
            float count = 0.0f;
            for (int corner = 0; corner < 4; ++corner) {
                const float height = grid.at_clamped(2 * x + corner % 2, 2 * y + corner / 2);
                if (std::isnan(height)) continue;
                sum += height;
                count += 1.0f;
            }
            if (count > 0.0f) half.at(x, y) = sum / count;
        }
    }
    return half;
}

}  // namespace

HeightGrid::HeightGrid(glm::ivec2 cells, float fill_metres)
    : size(cells), metres(static_cast<std::size_t>(cells.x) * cells.y, fill_metres) {}

float HeightGrid::bilinear(glm::dvec2 position) const {
    position = glm::clamp(position, glm::dvec2(0.0), glm::dvec2(size - 1));
    const glm::ivec2 low(position);
    const glm::vec2 t(position - glm::dvec2(low));
    // On a sample, its neighbour has no weight and must not spread a void.
    const glm::ivec2 high = low + glm::ivec2(glm::greaterThan(t, glm::vec2(0.0f)));
    return glm::mix(glm::mix(at(low.x, low.y), at(high.x, low.y), t.x),
                    glm::mix(at(low.x, high.y), at(high.x, high.y), t.x), t.y);
}

float HeightGrid::bicubic(glm::dvec2 position) const {
    position = glm::clamp(position, glm::dvec2(0.0), glm::dvec2(size - 1));
    const glm::ivec2 low(position);
    const glm::vec4 across = spline_weights(static_cast<float>(position.x - low.x));
    const glm::vec4 down = spline_weights(static_cast<float>(position.y - low.y));
    const glm::ivec4 x = glm::clamp(low.x + glm::ivec4(-1, 0, 1, 2), 0, size.x - 1);
    const auto row = [&](int offset) {
        const int y = glm::clamp(low.y + offset, 0, size.y - 1);
        return glm::dot(across, glm::vec4(at(x.x, y), at(x.y, y), at(x.z, y), at(x.w, y)));
    };
    return glm::dot(down, glm::vec4(row(-1), row(0), row(1), row(2)));
}

glm::vec2 HeightGrid::range_metres() const {
    glm::vec2 range(no_height);
    for (const float height : metres) {
        if (height < range.x || std::isnan(range.x)) range.x = height;
        if (height > range.y || std::isnan(range.y)) range.y = height;
    }
    return range;
}

void fill_voids(HeightGrid& grid) {
    // Halving closes voids, so halve until none is left, then patch each grid from the next smaller one.
    std::vector<HeightGrid> halves;
    const auto level = [&](std::size_t index) -> HeightGrid& { return index == 0 ? grid : halves[index - 1]; };
    const auto needs_patches = [](const HeightGrid& heights) {
        return heights.metres.size() > 1 &&
               std::any_of(heights.metres.begin(), heights.metres.end(), [](float h) { return std::isnan(h); });
    };
    while (needs_patches(level(halves.size()))) halves.push_back(halved(level(halves.size())));
    for (; !halves.empty(); halves.pop_back()) {
        HeightGrid& fine = level(halves.size() - 1);
        for (int y = 0; y < fine.size.y; ++y) {
            for (int x = 0; x < fine.size.x; ++x) {
                if (std::isnan(fine.at(x, y))) fine.at(x, y) = halves.back().bilinear((glm::dvec2(x, y) - 0.5) / 2.0);
            }
        }
    }
}

HeightGrid read_height_png(const Path& path, glm::dvec2 black_white_metres) {
    constexpr int longest_side = 8192;
    const std::string file = read_file(path);
    const auto* bytes = reinterpret_cast<const stbi_uc*>(file.data());
    const int length = static_cast<int>(file.size());
    const auto unreadable = [&] {
        return Error(to_text(path) + " is not a whole PNG picture. Save or copy it again.");
    };

    glm::ivec2 size(0);
    int channels = 0;
    if (stbi_info_from_memory(bytes, length, &size.x, &size.y, &channels) == 0) throw unreadable();
    if (std::max(size.x, size.y) > longest_side) {
        throw Error(to_text(path) + " is over " + std::to_string(longest_side) +
                    " pixels across, and a PNG can only be read whole. Scale it down, or convert it to GeoTIFF.");
    }
    // Asking for an alpha channel turns a PNG's "this grey is transparent" into alpha too.
    const int stride = channels <= 2 ? 2 : 4;
    const std::unique_ptr<stbi_us, decltype(&stbi_image_free)> values(
        stbi_load_16_from_memory(bytes, length, &size.x, &size.y, &channels, stride), stbi_image_free);
    if (!values) throw unreadable();

    HeightGrid grid(size, no_height);
    for (std::size_t i = 0; i < grid.metres.size(); ++i) {
        const stbi_us* pixel = values.get() + i * stride;
        if (pixel[stride - 1] == 0) continue;
        if (stride == 4 && (pixel[0] != pixel[1] || pixel[0] != pixel[2])) {
            throw Error(to_text(path) + " is in colour, so its pixels are not heights. Use a grey height map.");
        }
        grid.metres[i] = static_cast<float>(glm::mix(black_white_metres.x, black_white_metres.y, pixel[0] / 65535.0));
    }
    return grid;
}

}  // namespace formats
