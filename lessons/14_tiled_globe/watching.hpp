// What steps 14a and 14b have in common: one camera chooses the tiles, and you watch through a second.
#pragma once

#include "common/lesson.hpp"
#include "lessons/14_tiled_globe/navigator.hpp"
#include "lessons/14_tiled_globe/squares.hpp"

class Watching : public Lesson {
public:
    explicit Watching(Pose& chosen) : watcher_pose(chosen) {}

    void load_shaders() override { squares.load_shaders(); }
    void draw(const Frame&) override { squares.draw(watcher, leaves); }
    void annotate(const Frame& frame, Overlay& overlay) const override;
    void report(Report& report) const override { report.set("tiles", leaves.size()); }

protected:
    /// Moves the second camera as the mouse asks.
    void watch(const Frame& frame);

    View camera;
    std::vector<TileId> leaves;

private:
    Pose& watcher_pose;
    View watcher;
    Navigator navigator;
    Squares squares;
};
