// The plain set that the steps light: a floor, a wall, a pear, a ball and a standing card.
#pragma once

#include <deque>

#include "common/camera.hpp"
#include "lessons/10_lights_and_shadows/prop.hpp"

constexpr OrbitCamera studio_camera{.look = {0.0, 20.0},
                                    .distance = 0.75,
                                    .distances = {0.2, 3.0},
                                    .field_of_view_degrees = 24.0,
                                    .target = {0, 0.05, 0}};

class Studio {
public:
    Studio();

    /// Draws every prop as the camera sees it. The program must be in use.
    void draw(Program& program, const Frame& frame, const OrbitCamera& camera) const;

    std::vector<Prop> props;

private:
    std::deque<Mesh> meshes;
};

/// Clears the frame, turns on the depth test, and gives the program the camera's matrix.
void begin_picture(Program& program, const Frame& frame, const OrbitCamera& camera);
