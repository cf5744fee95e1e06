// The sun, the glow of the air, and the stars behind it.
#pragma once

#include "lessons/14_tiled_globe/view.hpp"
#include "lessons/planet/stars.hpp"

/// Sets the uniforms of air.glsl. The sun keeps a bearing and a height in the sky of the place under the camera, so it
/// is day wherever you go.
void set_air(Program& program, const View& view, glm::dvec2 sun_degrees);

class Sky {
public:
    Sky();
    void load_shaders();
    /// Before the ground.
    void draw_stars(const View& view, float pixel_ratio);
    /// After it, so that only the pixels that it has left are worked out.
    void draw_air(const View& view, glm::dvec2 sun_degrees);

private:
    Mesh rings;
    Program program;
    Stars stars;
};
