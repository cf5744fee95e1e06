// The tiles, and the drawing of them.
#pragma once

#include "lessons/14_tiled_globe/steps/14d_conditions.hpp"
#include "lessons/14_tiled_globe/steps/14d_tile.hpp"

class Globe {
public:
    Globe() {
        const TileMaker maker;
        for (int index = 0; index < 32; ++index) tiles.emplace_back(maker.make({2, index % 8, index / 8}));
    }

    void load_shaders() {
        program = Program("14_tiled_globe/steps/14d_ground.vert", "14_tiled_globe/steps/14d_ground.frag");
    }

    static double ground_metres(const Geodetic&) { return 0.0; }

    /// The camera is lifted clear of the ground but the pose is not, as a finer tile may show the ground to be lower.
    static GlobeCamera camera_at(GlobePose pose, const Frame& frame) {
        pose.altitude_metres = std::max(pose.altitude_metres, ground_metres(pose.place()) + 2.0);
        return {pose, frame.size};
    }

    void draw(const Frame& frame, const Conditions& now) {
        const GlobeCamera camera = camera_at(now.pose, frame);
        const double clearance = camera.pose.altitude_metres - ground_metres(camera.pose.place());
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(0.0f, 0.0f, 0.0f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        program.use();
        program.set("clip_from_relative", camera.clip_from_relative(0.2 * clearance));
        for (const Tile& tile : tiles) {
            for (int quarter = 0; quarter < 4; ++quarter) tile.draw(program, quarter, camera.eye);
        }
    }

private:
    std::vector<Tile> tiles;
    Program program;
};
