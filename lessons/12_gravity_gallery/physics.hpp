// Boxes in a closed room, moved by Box2D in fixed steps. Step 12a makes the same calls by hand. No OpenGL here.
#pragma once

#include <array>
#include <box2d/box2d.h>
#include <deque>
#include <functional>
#include <vector>

#include "lessons/12_gravity_gallery/view.hpp"

inline b2Vec2 to_box2d(glm::vec2 vector) {
    return {vector.x, vector.y};
}
inline glm::vec2 to_glm(b2Vec2 vector) {
    return {vector.x, vector.y};
}

struct Pose {
    glm::vec2 centre{0.0f};
    float radians = 0.0f;  ///< anticlockwise; it goes on counting past a whole turn

    glm::vec2 world_from_local(glm::vec2 local) const {
        return centre + to_glm(b2Mul(b2Rot(radians), to_box2d(local)));
    }
};

struct Box {
    b2Body* body = nullptr;
    glm::vec2 half_size{0.0f};
    Pose before;  ///< the last step
    Pose shown;   ///< at the time of the frame, which falls between two steps
};

class Physics {
public:
    static constexpr double step_seconds = 1.0 / 120.0;
    static constexpr uint16 wall_category = 2;  ///< for a b2Filter

    explicit Physics(const Room& walls);

    Box& add_box(Pose pose, glm::vec2 half_size, b2BodyType type = b2_dynamicBody);
    void set_gravity(glm::vec2 metres_per_second_squared);

    /// Steps until this time is reached, and works out each box's `shown`. `before_step` is told the step's time.
    void advance_to(double seconds, const std::function<void(double)>& before_step = {});

    /// Takes hold of the box at this place, if there is one.
    void grab(glm::vec2 place);
    void drag_to(glm::vec2 place);
    /// The box keeps its speed, which is all that throwing is.
    void let_go();

    /// The corners of each box, read back from the shapes that Box2D collides.
    std::vector<std::array<glm::vec2, 4>> outlines() const;

    Room room;
    b2World world{{0.0f, -9.81f}};  // it owns the bodies and joints
    b2Body* ground = nullptr;
    std::deque<Box> boxes;

private:
    double simulated_seconds = 0.0;
    b2MouseJoint* hand = nullptr;
};
