// Where the room is, for whatever is lit by lamps.glsl.
#pragma once

#include "lessons/12_gravity_gallery/sprite.hpp"

constexpr float wall_z = -0.2f;  // metres

inline void start_lit(Program& program, const Stage& stage) {
    start(program, stage);
    program.set("room_size", glm::vec2(stage.room().size().x, stage.room().ceiling));
}
