// Scales a picture down until it makes few enough points. Not required reading.
#pragma once

#include <algorithm>
#include <cmath>

#include "common/image.hpp"

/// The pixels that will become points.
inline int count_visible(const Image& picture) {
    return static_cast<int>(std::ranges::count_if(picture.pixels, [](glm::u8vec4 pixel) { return pixel.a > 0; }));
}

/// Scales the picture down, if it must, until no more than `budget` of its pixels can be seen.
inline Image within_budget(Image picture, int budget) {
    constexpr double most_pixels = 16e6;  // of a picture that is nearly all transparent, and so within the budget
    // Scaling smears the edges of what is visible, so the first try may still be a little over.
    while (true) {
        const double excess = std::max(1.0 * count_visible(picture) / budget, picture.pixels.size() / most_pixels);
        if (excess <= 1.0) return picture;
        const int longest = std::max(picture.size.x, picture.size.y);
        const int shortest = std::min(picture.size.x, picture.size.y);
        const double scale = std::min(0.98, shortest == 1 ? 1.0 / excess : 1.0 / std::sqrt(excess));
        picture = shrink_to_fit(std::move(picture), std::max(1, static_cast<int>(scale * longest)));
    }
}
