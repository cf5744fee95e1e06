// The points, once they are on the GPU.
#pragma once

#include "common/camera.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/11_particle_map/points.hpp"

/// From straight above, at this distance, the picture just fits the frame.
constexpr double fitting_distance = 4.0;

/// A camera that stands so many degrees above the picture, which lies on the floor.
OrbitCamera camera_above(double degrees_up, double distance);

class Cloud {
public:
    Cloud() = default;
    /// The only upload that there is.
    explicit Cloud(const Relief& relief);

    /// Clears the frame and draws the points. The program must be in use, and include place.glsl.
    void draw(Program& program, const Frame& frame, const OrbitCamera& camera) const;

    glm::ivec2 picture_size{1};
    int count = 0;

private:
    std::vector<Mesh> batches;
};
