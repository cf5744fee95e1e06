// Draws the front of each slab, as a sprite.
#pragma once

#include "lessons/12_gravity_gallery/lamps.hpp"
#include "lessons/12_gravity_gallery/photographs.hpp"
#include "lessons/12_gravity_gallery/sprite.hpp"

struct Fronts {
    void load_shaders() {
        // Every sprite has the same vertex shader.
        program = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/front.frag");
    }

    void draw(const Stage& stage, const std::vector<Exhibit>& exhibits) {
        start_lit(program, stage);
        program.set("eye", stage.eye);
        for (const Exhibit& exhibit : exhibits) {
            const Box& box = *exhibit.slab.box;
            program.bind("picture", exhibit.picture);
            program.set("half_size", box.half_size);
            program.set("picture_half_size", exhibit.slab.picture_half_size);
            program.set("frame_colour", exhibit.frame_colour);
            program.set("frame_share", exhibit.frame_share);
            sprite.draw(program, matrix_for(box.shown), box.half_size + stage.pixel_metres());
        }
    }

    Program program;
    Sprite sprite;
};
