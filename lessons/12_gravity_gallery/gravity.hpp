// Changes which way is down.
#pragma once

#include "lessons/12_gravity_gallery/physics.hpp"

inline void set_gravity(Physics& physics, glm::vec2 metres_per_second_squared) {
    if (metres_per_second_squared == to_glm(physics.world.GetGravity())) return;
    physics.world.SetGravity(to_box2d(metres_per_second_squared));
    for (const Box& box : physics.boxes) box.body->SetAwake(true);
}
