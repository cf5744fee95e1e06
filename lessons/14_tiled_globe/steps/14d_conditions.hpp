// What the flags and the panel can change.
#pragma once

#include "lessons/planet/tiles/places.hpp"

struct Conditions {
    GlobePose pose = place_named("orbit");

    void describe(Options& options) { describe_pose(options, pose); }
};
