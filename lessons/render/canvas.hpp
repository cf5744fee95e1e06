// A picture to draw into in linear light, with more or fewer pixels than the window. Step 06e builds this.
#pragma once

#include "common/framebuffer.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"
#include "common/runner/frame.hpp"

class Canvas {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "include/canvas.frag"); }

    /// Sends drawing here. A `scale` of 0.5 draws a quarter of the pixels, for speed; 2 draws four for each, which
    /// smooths every edge.
    void bind(const Frame& frame, float scale = 1.0f);
    /// Stretches the picture over the window, and sends drawing there again.
    void show(const Frame& frame);

    glm::ivec2 size() const { return picture.size(); }
    const Texture& colour() const { return picture; }

private:
    void resize(glm::ivec2 wanted);

    Texture picture, depth;
    GlFramebuffer framebuffer;
    Program program;
    Mesh triangle = full_screen_triangle();
};
