// Draws the front of each slab, as a sprite.
#pragma once

#include "lessons/12_gravity_gallery/photographs.hpp"
#include "lessons/12_gravity_gallery/sprite.hpp"

struct Fronts {
    void load_shaders() {
        // Every sprite has the same vertex shader.
        program = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/steps/12d_front.frag");
    }

    void draw(const Stage& stage, const std::vector<Exhibit>& exhibits) {
        start(program, stage);
        for (const Exhibit& exhibit : exhibits) {
            const Box& box = *exhibit.slab.box;
            program.bind("picture", exhibit.picture);
            program.set("half_size", box.half_size);
            program.set("picture_half_size", exhibit.slab.picture_half_size);
            sprite.draw(program, matrix_for(box.shown), box.half_size + stage.pixel_metres());
        }
    }

    Program program;
    Sprite sprite;
};
