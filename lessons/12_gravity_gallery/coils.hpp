// Draws the sign's springs, each as a sprite.
#pragma once

#include "lessons/12_gravity_gallery/sign.hpp"
#include "lessons/12_gravity_gallery/sprite.hpp"

struct Coils {
    void load_shaders() { program = Program("12_gravity_gallery/sprite.vert", "12_gravity_gallery/coil.frag"); }

    void draw(const Stage& stage, const Sign& sign) {
        start(program, stage);
        for (const Spring& spring : sign.springs) {
            const glm::vec2 end = sign.slab.box->shown.world_from_local(spring.ring), span = end - spring.hook;
            const Pose pose{0.5f * (spring.hook + end), std::atan2(span.y, span.x)};
            sprite.draw(program, matrix_for(pose), {0.5f * glm::length(span) + 0.001f, 0.05f});
        }
    }

    Program program;
    Sprite sprite;
};
