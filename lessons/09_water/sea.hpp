// The water: the one part of the picture that is drawn afresh in every frame.
#pragma once

#include "lessons/09_water/backdrop.hpp"

class Sea {
public:
    Sea();

    /// Also bakes the ripples, since their function is in a shader.
    void load_shaders();
    void draw(const Frame& frame, const Scene& scene, const Maps& maps, const Backdrop& backdrop,
              const Settings& settings);

private:
    struct Programs {
        Program direct, baked, wire;
    } programs;
    Framebuffer ripples;
    Mesh grid, grid_lines;
    GlBuffer scene_buffer;
};
