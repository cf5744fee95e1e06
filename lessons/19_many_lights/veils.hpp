// Weighted, blended transparency: see-through surfaces, drawn in any order.
#pragma once

#include <functional>

#include "lessons/19_many_lights/several_targets.hpp"
#include "lessons/render/film.hpp"

class Veils {
public:
    void load_shaders() { program = Program("include/full_screen.vert", "19_many_lights/veils.frag"); }

    /// `draw` must draw with shaders that call add_veil. The film's depths hide whatever is behind something solid.
    void gather(const Film& film, const std::function<void()>& draw) {
        fit_texture(light, film.size(), GL_RGBA16F);
        fit_texture(weight, film.size(), GL_R16F);
        targets.bind({light, weight}, film.depth());
        clear_target(0, {0.0f, 0.0f, 0.0f, 1.0f});
        clear_target(1);
        glEnable(GL_BLEND);
        glBlendFuncSeparate(GL_ONE, GL_ONE, GL_ZERO, GL_ONE_MINUS_SRC_ALPHA);
        glDepthMask(GL_FALSE);
        draw();
        glDepthMask(GL_TRUE);
        glDisable(GL_BLEND);
    }

    /// Blends all that was gathered over the bound framebuffer.
    void lay_over() {
        program.use();
        program.bind("light_sums", light);
        program.bind("weight_sums", weight);
        glDisable(GL_DEPTH_TEST);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE_MINUS_SRC_ALPHA, GL_SRC_ALPHA);
        triangle.draw();
        glDisable(GL_BLEND);
    }

private:
    Texture light, weight;
    SeveralTargets targets;
    Program program;
    Mesh triangle = full_screen_triangle();
};
