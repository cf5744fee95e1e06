// Heights for a picture's points, and the slopes between them.
#pragma once

#include "lessons/11_particle_map/cloud.hpp"
#include "lessons/planet/terrain.hpp"

struct Relief {
    Image picture;
    HeightGrid heights;  // one for each pixel, where 1 is the highest that there can be
};

inline void smooth(HeightGrid& heights, int reach) {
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

inline Relief relief_from_brightness(Image picture) {
    HeightGrid heights(picture.size);
    for (int y = 0; y < picture.size.y; ++y) {
        for (int x = 0; x < picture.size.x; ++x) {
            const glm::vec4 pixel = glm::vec4(picture.at(x, y)) / 255.0f;
            heights.at(x, y) = pixel.a * glm::dot(glm::vec3(pixel), {0.2126f, 0.7152f, 0.0722f});
        }
    }
    for (int pass = 0; pass < 2; ++pass) smooth(heights, std::min(picture.size.x, picture.size.y) / 160);
    return {std::move(picture), std::move(heights)};
}

inline std::vector<Point> raised_points(const Relief& relief) {
    const HeightGrid& heights = relief.heights;
    std::vector<Point> points = make_points(relief.picture);
    for (Point& point : points) {
        const glm::ivec2 pixel(glm::vec2(point.home.x, point.home.z) + 0.5f * glm::vec2(heights.size));
        const int x = pixel.x, y = pixel.y;
        point.home.y = heights.at(x, y);
        point.slope = 0.5f * glm::vec2(heights.at_clamped(x + 1, y) - heights.at_clamped(x - 1, y),
                                       heights.at_clamped(x, y + 1) - heights.at_clamped(x, y - 1));
    }
    return points;
}

inline Cloud cloud_of(const Relief& relief) {
    return {raised_points(relief), relief.picture.size};
}
