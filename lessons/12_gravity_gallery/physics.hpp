// Boxes in a closed room, moved by Box2D in fixed steps. No OpenGL here.
#pragma once

#include <array>
#include <box2d/box2d.h>
#include <deque>
#include <functional>
#include <vector>

#include "lessons/12_gravity_gallery/stage.hpp"

inline b2Vec2 to_box2d(glm::vec2 vector) {
    return {vector.x, vector.y};
}
inline glm::vec2 to_glm(b2Vec2 vector) {
    return {vector.x, vector.y};
}

struct Pose {
    glm::vec2 centre{0.0f};
    float radians = 0.0f;  ///< anticlockwise

    glm::vec2 world_from_local(glm::vec2 local) const {
        return centre + to_glm(b2Mul(b2Rot(radians), to_box2d(local)));
    }
};

struct Box {
    b2Body* body = nullptr;
    glm::vec2 half_size{0.0f};
    Pose before, shown;  ///< one step ago, and at the frame's time
};

class Physics {
public:
    static constexpr double step_seconds = 1.0 / 120.0;

    explicit Physics(const Room& walls);
    Box& add_box(Pose pose, glm::vec2 half_size, b2BodyType type = b2_dynamicBody);
    void advance_to(double seconds, const std::function<void(double)>& before_step = {});
    std::vector<std::array<glm::vec2, 4>> outlines() const;

    void grab(glm::vec2 place);
    void drag_to(glm::vec2 place);
    void let_go();

    Room room;
    b2World world{{0.0f, -9.81f}};
    b2Body* ground = nullptr;
    std::deque<Box> boxes;

private:
    double simulated_seconds = 0.0;
    b2MouseJoint* hand = nullptr;
};
