#include "lessons/14_tiled_globe/squares.hpp"

glm::vec3 level_colour(int level) {
    constexpr std::array<glm::vec3, 9> colours{{{0.62f, 0.50f, 0.95f},
                                                {0.33f, 0.56f, 0.96f},
                                                {0.25f, 0.80f, 0.85f},
                                                {0.45f, 0.84f, 0.45f},
                                                {0.98f, 0.85f, 0.35f},
                                                {0.98f, 0.58f, 0.28f},
                                                {0.95f, 0.40f, 0.52f},
                                                {0.93f, 0.45f, 0.88f},
                                                {0.88f, 0.88f, 0.92f}}};
    return colours[level % colours.size()];
}

void draw_legend(const Frame& frame, Overlay& overlay, const std::set<int>& levels, const std::string& words) {
    const glm::vec2 swatch = glm::vec2(22.0f, 20.0f) * frame.pixel_ratio;
    glm::vec2 corner(0.5f * swatch.x, static_cast<float>(frame.size.y) - 1.5f * swatch.y);
    overlay.text(corner - glm::vec2(0.0f, 0.2f * swatch.y), words, glm::vec4(1.0f), {0.0f, 1.0f});
    for (const int level : levels) {
        const glm::vec4 colour(0.75f * level_colour(level), 1.0f);
        overlay.rectangle(corner, corner + swatch, colour, colour);
        overlay.text(corner + 0.5f * swatch, std::to_string(level), glm::vec4(1.0f), glm::vec2(0.5f));
        corner.x += swatch.x;
    }
}

std::vector<glm::vec2> unit_grid(int columns, int rows) {
    std::vector<glm::vec2> vertices;
    for (int row = 0; row <= rows; ++row) {
        for (int column = 0; column <= columns; ++column) {
            vertices.push_back(glm::vec2(column, row) / glm::vec2(columns, rows));
        }
    }
    return vertices;
}

Squares::Squares() : grid(unit_grid(8, 8), {2}, grid_indices(8, 8)) {}

void Squares::draw(const View& view, const std::vector<TileId>& tiles) {
    glDisable(GL_DEPTH_TEST);  // nothing on the near side of a ball hides anything else there
    glEnable(GL_CULL_FACE);
    glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    program.use();
    program.set("clip_from_relative", glm::mat4(view.clip_from_relative(0.5 * view.pose.altitude_metres)));
    program.set("eye", glm::vec3(view.eye));
    for (int index = 0; index < 32; ++index) draw_square({2, index % 8, index / 8}, {0.17f, 0.2f, 0.28f});
    for (const TileId& tile : tiles) draw_square(tile, level_colour(tile.level));
}

void Squares::draw_square(const TileId& tile, glm::vec3 colour) {
    const Geodetic corner = tile.place_at({0.0, 0.0});
    program.set("tile", glm::vec3(corner.lon_degrees, corner.lat_degrees, tile.side_degrees()));
    program.set("level_colour", colour);
    grid.draw();
}
