// One square, which sprite.vert stretches, turns and moves to stand for any rectangle.
#pragma once

#include "common/mesh.hpp"
#include "common/program.hpp"
#include "lessons/12_gravity_gallery/physics.hpp"

inline glm::mat4 matrix_for(Pose pose, float z = 0.0f) {
    return glm::rotate(glm::translate(glm::mat4(1.0f), {pose.centre, z}), pose.radians, {0.0f, 0.0f, 1.0f});
}

inline void start(Program& program, const Stage& stage) {
    program.use();
    program.set("clip_from_world", stage.clip_from_world);
}

class Sprite {
public:
    void draw(Program& program, const glm::mat4& world_from_model, glm::vec2 extent) const {
        program.set("world_from_model", world_from_model);
        program.set("extent", extent);
        square.draw(GL_TRIANGLE_STRIP);
    }

private:
    Mesh square{std::vector<glm::vec2>{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, {2}};
};
