// The tiles, and the drawing of them.
#pragma once

#include "lessons/14_tiled_globe/conditions.hpp"
#include "lessons/14_tiled_globe/levels.hpp"
#include "lessons/14_tiled_globe/sky.hpp"
#include "lessons/14_tiled_globe/sun.hpp"
#include "lessons/planet/tiles/tile.hpp"

class Globe {
public:
    void load_shaders() {
        program = Program("14_tiled_globe/ground.vert", "14_tiled_globe/ground.frag");
        sky.load_shaders();
    }

    double ground_metres(const Geodetic& place) const { return stream.ground_metres(place); }

    /// The camera is lifted clear of the ground but the pose is not, as a finer tile may show the ground to be lower.
    GlobeCamera camera_at(GlobePose pose, const Frame& frame) const {
        pose.altitude_metres = std::max(pose.altitude_metres, ground_metres(pose.place()) + 2.0);
        return {pose, frame.size};
    }

    void update(const Frame& frame, const Conditions& now) {
        if (now.style != stream.maker.style) stream = Stream(TileMaker{now.style, stream.maker.own});
        do {
            stream.update(camera_at(now.pose, frame), now.limits);
        } while (context.repeatable && stream.loading());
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
        set_daylight(program, camera, now.sun_bearing, now.sun_height);
        program.set("borders", now.borders);
        for (const Stream::Quarter& quarter : stream.chosen) {
            program.set("level_colour", level_colour(quarter.tile->key.level));
            quarter.tile->draw(program, quarter.index, camera.eye);
        }
        sky.draw(frame, camera, now.sun_bearing, now.sun_height);
    }

    using Stream = TileStream<TileMaker, Tile>;
    Stream stream{TileMaker{}};

private:
    Program program;
    Sky sky;
};
