// Paints the map of the world, and its heights.
#pragma once

#include "lessons/11_particle_map/equal_earth.hpp"
#include "lessons/11_particle_map/relief.hpp"
#include "lessons/11_particle_map/sea.hpp"

constexpr float world_height_metres = 8000.0f;  // what a height of 1 stands for

struct WorldMaps {
    Image day = read_image(find_data("assets/planets/earth.jpg"));
    Image water = read_image(find_data("assets/earth/ocean.png"));
    HeightGrid relief = read_height_png(find_data("assets/earth/relief.png"), {-11000.0, 54535.0});
};

inline glm::vec3 colour_at(const Image& map, glm::dvec2 uv) {
    const glm::ivec2 pixel = glm::min(glm::ivec2(uv * glm::dvec2(map.size)), map.size - 1);
    return glm::vec3(map.at(pixel.x, pixel.y)) / 255.0f;
}

inline void paint_pixel(Relief& world, int x, int y, const WorldMaps& maps, glm::dvec2 degrees) {
    const glm::dvec2 uv(glm::fract(0.5 + degrees.x / 360.0), 0.5 - degrees.y / 180.0);
    const bool land = colour_at(maps.water, uv).r < 0.5f;
    const float ground = maps.relief.bilinear(uv * glm::dvec2(maps.relief.size) - 0.5);
    const float metres = land ? std::max(ground, 0.0f) : ground;
    world.heights.at(x, y) = (metres < 0.0f ? 0.5f * metres : metres) / world_height_metres;

    if (std::abs(degrees.x) > 180.0) return;  // outside the outline
    const glm::vec3 brightened = glm::pow(colour_at(maps.day, uv), {0.52f, 0.54f, 0.66f});
    if (!land && stipple(x, y) >= sea_density(-metres)) return;
    world.picture.at(x, y) = glm::u8vec4(255.0f * (land ? brightened : sea_colour(-metres)) + 0.5f, 255);
}

inline Relief paint_world(const WorldMaps& maps, int rows) {
    const double last_row = 0.4865;  // just short of the poles
    const glm::ivec2 size(2 * rows, rows);
    Relief world{Image(size), HeightGrid(size)};
    for (int y = 0; y < size.y; ++y) {
        const double north = 0.5 - (y + 0.5) / rows;
        const glm::dvec2 right_edge = equal_earth_degrees({1.0, glm::clamp(north, -last_row, last_row)});
        for (int x = 0; x < size.x; ++x) {
            paint_pixel(world, x, y, maps, {right_edge.x * ((x + 0.5) / rows - 1.0), right_edge.y});
            if (std::abs(north) > last_row) world.picture.at(x, y).a = 0;
        }
    }
    smooth(world.heights, rows / 400);
    return world;
}

inline Relief world_relief(int budget) {
    const double visible_share = 0.41;  // of the picture's pixels, roughly
    const WorldMaps maps;
    for (auto rows = static_cast<int>(std::sqrt(0.5 * budget / visible_share));; rows = rows * 49 / 50) {
        Relief world = paint_world(maps, rows);
        if (count_visible(world.picture) <= budget) return world;
    }
}
