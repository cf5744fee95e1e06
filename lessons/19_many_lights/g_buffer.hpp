// For each pixel, the nearest surface: where it is, and what it is made of.
#pragma once

#include "lessons/19_many_lights/several_targets.hpp"
#include "lessons/render/film.hpp"

class GBuffer {
public:
    /// Clears it and the film, and sends drawing to both, for a shader that includes g_buffer_out.glsl.
    void begin(const Film& film) {
        fit_texture(paint, film.size(), GL_SRGB8_ALPHA8);
        fit_texture(shape, film.size(), GL_RGBA16F);
        fit_texture(place, film.size(), GL_RG32F);
        targets.bind({film.colour(), paint, shape, place}, film.depth());
        for (int i = 0; i < 4; ++i) clear_target(i);
        glClear(GL_DEPTH_BUFFER_BIT);
    }

    /// For g_buffer_in.glsl.
    void bind(Program& program) const {
        program.bind("g_paint", paint);
        program.bind("g_shape", shape);
        program.bind("g_place", place);
    }

    glm::ivec2 size() const { return place.size(); }

private:
    Texture paint, shape, place;
    SeveralTargets targets;
};
