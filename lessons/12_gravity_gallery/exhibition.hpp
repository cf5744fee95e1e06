// What is in the room: pictures that hang until their nails give way, and a sign on springs. No OpenGL here.
#pragma once

#include "lessons/12_gravity_gallery/physics.hpp"

/// A box with a picture in the middle of its front.
struct Slab {
    Box* box = nullptr;
    glm::vec2 picture_half_size{0.0f};
};

struct Spring {
    glm::vec2 hook;  ///< in the world
    glm::vec2 eye;   ///< on the sign, from its centre
};

class Exhibition {
public:
    /// An aspect is a picture's width over its height. `border` is the width of frame and mount together, as a
    /// fraction of the side of a square picture.
    Exhibition(const Room& room, const std::vector<float>& aspects, float sign_aspect, float border);

    /// `hang_seconds` after time zero, the pictures begin to fall, from left to right.
    void advance_to(double seconds, double hang_seconds);

    Physics physics;
    Slab sign;
    std::array<Spring, 2> springs{};
    std::vector<Slab> pictures;

private:
    void hang_sign(float aspect);
    void hang_pictures(const std::vector<float>& aspects, float border);
};
