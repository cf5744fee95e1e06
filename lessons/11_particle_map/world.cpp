#include "lessons/11_particle_map/world.hpp"

#include <glm/gtc/constants.hpp>

namespace {

// The polynomial of Šavrič, Patterson and Jenny (2018), and its slope.
constexpr double a1 = 1.340264, a2 = -0.081106, a3 = 0.000893, a4 = 0.003796;

double northing(double angle) {
    const double squared = angle * angle;
    return angle * (a1 + squared * (a2 + squared * squared * (a3 + squared * a4)));
}

double northing_slope(double angle) {
    const double squared = angle * angle;
    return a1 + squared * (3.0 * a2 + squared * squared * (7.0 * a3 + squared * 9.0 * a4));
}

constexpr double last_row = 0.4865;     // just short of the poles
constexpr double visible_share = 0.41;  // of the picture's pixels, roughly

/// From 0 to 1, and never close to its neighbours' values, so that dots chosen by it are evenly spread.
float stipple(int x, int y) {
    return static_cast<float>(glm::fract(0.7548776662 * x + 0.5698402910 * y));
}

struct Sources {
    Image day = read_image(find_data("assets/planets/earth.jpg"));
    Image water = read_image(find_data("assets/earth/ocean.png"));
    HeightGrid relief = read_height_png(find_data("assets/earth/relief.png"), {-11000.0, 54535.0});
};

glm::u8vec4 pixel_at(const Image& map, glm::dvec2 uv) {
    const glm::ivec2 pixel = glm::min(glm::ivec2(uv * glm::dvec2(map.size)), map.size - 1);
    return map.at(pixel.x, pixel.y);
}

Relief paint(const Sources& sources, int rows) {
    const glm::ivec2 size(2 * rows, rows);
    Relief world{Image(size), HeightGrid(size)};
    for (int y = 0; y < size.y; ++y) {
        // Along a row the latitude stays the same, and the longitude grows evenly. Heights carry on past the outline,
        // so that it is no cliff.
        const double north = 0.5 - (y + 0.5) / rows, inside_north = glm::clamp(north, -last_row, last_row);
        const glm::dvec2 row = equal_earth_degrees({1.0, inside_north});
        for (int x = 0; x < size.x; ++x) {
            const double longitude = row.x * ((x + 0.5) / rows - 1.0);
            const glm::dvec2 uv(glm::fract(0.5 + longitude / 360.0), 0.5 - row.y / 180.0);
            const bool land = pixel_at(sources.water, uv).r < 128;
            const float ground = sources.relief.bilinear(uv * glm::dvec2(sources.relief.size) - 0.5);
            const float metres = land ? std::max(ground, 0.0f) : ground;
            world.heights.at(x, y) = (metres < 0.0f ? 0.5f * metres : metres) / world_height_metres;

            // Shallower sea gets more dots. The photograph is dark, so the land is brightened.
            const float density = land ? 1.0f : 0.13f + 0.55f * std::exp(std::min(metres, 0.0f) / 2200.0f);
            if (std::abs(longitude) > 180.0 || north != inside_north || stipple(x, y) >= density) continue;
            const glm::vec3 day = glm::vec3(pixel_at(sources.day, uv)) / 255.0f;
            const glm::vec3 colour = land ? glm::pow(day, {0.52f, 0.54f, 0.66f}) : sea_colour(-metres);
            world.picture.at(x, y) = glm::u8vec4(255.0f * colour + 0.5f, 255);
        }
    }
    smooth(world.heights, rows / 400);
    return world;
}

}  // namespace

glm::dvec2 equal_earth_degrees(glm::dvec2 place) {
    const double half_root_3 = 0.5 * std::sqrt(3.0), y = place.y * glm::pi<double>() / (half_root_3 * a1);
    double angle = y / a1;
    for (int i = 0; i < 5; ++i) angle -= (northing(angle) - y) / northing_slope(angle);  // Newton's method
    const double longitude = 180.0 * place.x * northing_slope(angle) / (a1 * std::cos(angle));
    return {longitude, glm::degrees(std::asin(std::sin(angle) / half_root_3))};
}

glm::vec3 sea_colour(float depth_metres) {
    const glm::vec3 shelf(0.22f, 0.62f, 0.72f), ridge(0.13f, 0.44f, 0.72f), abyss(0.11f, 0.2f, 0.48f);
    const glm::vec3 shallow = glm::mix(shelf, ridge, glm::smoothstep(0.0f, 2500.0f, depth_metres));
    return glm::mix(shallow, abyss, glm::smoothstep(2500.0f, 6000.0f, depth_metres));
}

Relief world_relief(int budget) {
    const Sources sources;
    for (auto rows = static_cast<int>(std::sqrt(0.5 * budget / visible_share));; rows = rows * 49 / 50) {
        Relief world = paint(sources, rows);
        if (count_visible(world.picture) <= budget) return world;
    }
}
