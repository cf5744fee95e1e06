// Tiles as plain coloured squares, watched from far above.
#pragma once

#include "common/camera.hpp"
#include "common/program.hpp"
#include "lessons/14_tiled_globe/levels.hpp"
#include "lessons/planet/tile_key.hpp"
#include "lessons/render/grid.hpp"

class Squares {
public:
    void load_shaders() { program = Program("14_tiled_globe/square.vert", "14_tiled_globe/square.frag"); }

    void draw(const Frame& frame, const OrbitCamera& watcher, glm::dvec3 chooser, const std::vector<TileKey>& keys) {
        glEnable(GL_CULL_FACE);
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("clip_from_world", watcher.clip_from_view(frame, 1e5, 1e8) * watcher.view_from_world());
        program.set("to_watcher", glm::vec3(glm::normalize(watcher.eye())));
        program.set("to_chooser", glm::vec3(glm::normalize(chooser)));
        for (int index = 0; index < 32; ++index) draw_square({2, index % 8, index / 8}, {0.17f, 0.2f, 0.28f});
        for (const TileKey& key : keys) draw_square(key, level_colour(key.level));
    }

private:
    struct Vertex {
        glm::vec3 position;
        glm::vec2 uv;
    };

    void draw_square(const TileKey& key, glm::vec3 colour) {
        std::vector<Vertex> vertices;
        for (const glm::vec2 uv : grid_points(8, 8)) vertices.push_back({world_from_geodetic(key.place_at(uv)), uv});
        grid.set_vertices(vertices, GL_STREAM_DRAW);
        program.set("level_colour", colour);
        grid.draw();
    }

    Mesh grid{std::vector<Vertex>(), {3, 2}, grid_indices(8, 8)};
    Program program;
};
