// What the steps share: a scale model of the shipped terrain, 200 m across, standing in a pond.
#pragma once

#include "common/camera.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/texture.hpp"

struct PondSettings {
    OrbitCamera camera{
        .look = {-35.0, 24.0}, .distance = 215.0, .distances = {30.0, 600.0}, .target = {-8.0, 4.0, 20.0}};
    float level_metres = 9.0f, wave_height_metres = 1.0f, wave_length_metres = 22.0f;
    int waves = 4;

    void describe(Options& options);
};

class Pond {
public:
    Pond();

    /// The program must be in use, and have pond.vert as its vertex shader.
    void draw(const Frame& frame, const PondSettings& settings, Program& program) const;

private:
    Texture heights;
    Mesh grid;
};
