// A board that hangs from the ceiling on two springs. No OpenGL here.
#pragma once

#include "lessons/12_gravity_gallery/exhibition.hpp"

struct Spring {
    glm::vec2 hook;  ///< in the world
    glm::vec2 ring;  ///< on the sign, from its centre
};

struct Sign {
    Slab slab;
    std::vector<Spring> springs;
};

constexpr float sag_metres = 0.26f;

inline Spring hang_from_spring(Physics& physics, const Box& box, glm::vec2 ring) {
    const glm::vec2 lower_end = box.shown.centre + ring, hook = lower_end + glm::vec2(0.0f, sag_metres + 0.05f);
    b2DistanceJointDef joint;
    joint.Initialize(physics.ground, box.body, to_box2d(hook), to_box2d(lower_end));
    joint.length -= sag_metres;
    joint.minLength = 0.0f;
    joint.maxLength = b2_maxFloat;
    joint.stiffness = 0.5f * box.body->GetMass() * 9.81f / sag_metres;
    joint.damping = 0.8f * box.body->GetMass();
    physics.world.CreateJoint(&joint);
    return {hook, ring};
}

inline Sign hang_sign(Physics& physics, float aspect) {
    constexpr float frame_metres = 0.02f;
    const float half_height = std::min(0.16f, 0.36f * physics.room.size().x / aspect);
    const glm::vec2 half_size(aspect * half_height, half_height);
    const glm::vec2 centre(physics.room.centre().x, physics.room.ceiling - sag_metres - half_height);
    Box& box = physics.add_box({centre}, half_size + frame_metres);
    box.body->SetLinearDamping(0.8f);
    box.body->GetFixtureList()->SetFriction(0.0f);

    Sign sign{{&box, half_size}, {}};
    for (const float side : {-0.75f, 0.75f}) {
        sign.springs.push_back(hang_from_spring(physics, box, box.half_size * glm::vec2(side, 1.0f)));
    }
    return sign;
}
