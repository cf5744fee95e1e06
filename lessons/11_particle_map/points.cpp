#include "lessons/11_particle_map/points.hpp"

#include <algorithm>
#include <array>
#include <glm/gtc/color_space.hpp>

#include "common/error.hpp"
#include "formats/pictures/pictures.hpp"

namespace {

constexpr double most_pixels = 16e6;  // of a picture that is nearly all transparent, and so within the budget

glm::vec4 linear_colour(glm::u8vec4 pixel) {
    static const std::array<float, 256> light = [] {
        std::array<float, 256> table{};
        for (int level = 0; level < 256; ++level) table[level] = glm::convertSRGBToLinear(glm::vec3(level / 255.0f)).r;
        return table;
    }();
    return {light[pixel.r], light[pixel.g], light[pixel.b], pixel.a / 255.0f};
}

}  // namespace

int count_visible(const Image& picture) {
    return static_cast<int>(std::ranges::count_if(picture.pixels, [](glm::u8vec4 pixel) { return pixel.a > 0; }));
}

Image within_budget(Image picture, int budget) {
    // Scaling smears the edges of what is visible, so the first try may still be a little over.
    while (true) {
        const double excess = std::max(1.0 * count_visible(picture) / budget, picture.pixels.size() / most_pixels);
        if (excess <= 1.0) return picture;
        const int longest = std::max(picture.size.x, picture.size.y),
                  shortest = std::min(picture.size.x, picture.size.y);
        const double scale = std::min(0.98, shortest == 1 ? 1.0 / excess : 1.0 / std::sqrt(excess));
        picture = shrink_to_fit(std::move(picture), std::max(1, static_cast<int>(scale * longest)));
    }
}

Relief relief_from_brightness(const Path& path, int budget) {
    Image picture = within_budget(formats::read_picture(path, {.longest_side = 8192}), budget);
    if (count_visible(picture) == 0) {
        throw Error(to_text(path) + " is wholly transparent, so it would make no points; choose another picture");
    }
    HeightGrid heights(picture.size);
    std::ranges::transform(picture.pixels, heights.metres.begin(), [](glm::u8vec4 pixel) {
        // sRGB levels are already close to how bright a thing looks.
        return glm::dot(glm::vec3(pixel), {0.2126f, 0.7152f, 0.0722f}) * pixel.a / (255.0f * 255.0f);
    });
    for (int pass = 0; pass < 2; ++pass) smooth(heights, std::min(picture.size.x, picture.size.y) / 160);
    return {std::move(picture), std::move(heights)};
}

void smooth(HeightGrid& heights, int reach) {
    for (const glm::ivec2 step : {glm::ivec2(1, 0), glm::ivec2(0, 1)}) {
        const HeightGrid before = heights;
        for (int y = 0; y < heights.size.y; ++y) {
            for (int x = 0; x < heights.size.x; ++x) {
                float sum = 0.0f;
                for (int i = -reach; i <= reach; ++i) sum += before.at_clamped(x + i * step.x, y + i * step.y);
                heights.at(x, y) = sum / static_cast<float>(2 * reach + 1);
            }
        }
    }
}

std::vector<Point> make_points(const Relief& relief) {
    const auto& [picture, heights] = relief;
    std::vector<Point> points;
    points.reserve(count_visible(picture));
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            if (picture.at(x, y).a == 0) continue;
            const glm::vec2 place = glm::vec2(x, y) + 0.5f - 0.5f * glm::vec2(picture.size);
            const glm::vec2 rise(heights.at_clamped(x + 1, y) - heights.at_clamped(x - 1, y),
                                 heights.at_clamped(x, y + 1) - heights.at_clamped(x, y - 1));
            points.push_back({{place.x, heights.at(x, y), place.y}, linear_colour(picture.at(x, y)), 0.5f * rise});
        }
    }
    return points;
}
