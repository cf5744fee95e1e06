// Draws a small picture of the frame that says how deep the shadow is at each place.
#pragma once

#include "common/framebuffer.hpp"
#include "lessons/12_gravity_gallery/sides.hpp"

struct Shadows {
    void load_shaders() { program = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/shadow.frag"); }

    void draw(const Stage& stage, const std::vector<Exhibit>& exhibits) {
        target.bind();
        glClear(GL_COLOR_BUFFER_BIT);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_COLOR);
        start(program, stage);
        for (const Exhibit& exhibit : exhibits) {
            const Box& box = *exhibit.slab.box;
            const float blur = thickness_metres(box);
            const Pose pose{1.03f * box.shown.centre - glm::vec2(0.0f, 0.7f * blur), box.shown.radians};
            program.set("blur_metres", blur);
            sprite.draw(program, matrix_for(pose, wall_z), 1.04f * box.half_size + blur);
        }
    }

    Framebuffer target{{384, 216}, GL_R8};
    Program program;
    Sprite sprite;
};
