// Pictures that hang on the wall until their nails give way. No OpenGL here.
#pragma once

#include "lessons/12_gravity_gallery/layout.hpp"
#include "lessons/12_gravity_gallery/physics.hpp"

/// A box with a picture in the middle of its front.
struct Slab {
    Box* box = nullptr;
    glm::vec2 picture_half_size{0.0f};
};

struct Exhibition {
    Exhibition(const Room& room, const std::vector<float>& aspects, float border);
    void advance_to(double seconds, double hang_seconds);

    Physics physics;
    std::vector<Slab> pictures;
};

inline glm::vec2 size_for(float aspect) {
    const glm::vec2 size(std::sqrt(aspect), 1.0f / std::sqrt(aspect));
    return size * std::min(1.0f, 2.0f / std::max(size.x, size.y));
}

inline Exhibition::Exhibition(const Room& room, const std::vector<float>& aspects, float border) : physics(room) {
    if (aspects.empty()) return;
    constexpr float gap = 0.2f, above_metres = 0.66f, below_metres = 0.3f;
    std::vector<glm::vec2> spaces;
    spaces.reserve(aspects.size());
    for (const float aspect : aspects) spaces.push_back(size_for(aspect) + 2.0f * border + gap);

    const glm::vec2 wall(0.95f * room.size().x, room.size().y - above_metres - below_metres);
    const Layout layout = best_layout(spaces, wall);
    const float metres = std::min(layout.scale_to_fit(wall), 1.0f);
    const float top = room.ceiling - above_metres - 0.5f * (wall.y - metres * layout.size.y);
    for (std::size_t i = 0; i < aspects.size(); ++i) {
        const glm::vec2 centre = glm::vec2(room.centre().x, top) + metres * layout.centres[i];
        const glm::vec2 half_size = 0.5f * metres * size_for(aspects[i]);
        pictures.push_back({&physics.add_box({centre}, half_size + metres * border, b2_staticBody), half_size});
    }
}

inline void Exhibition::advance_to(double seconds, double hang_seconds) {
    constexpr double wave_seconds = 2.4;
    physics.advance_to(seconds, [&](double now) {
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            const Box& box = *pictures[i].box;
            const float across = (box.before.centre.x - physics.room.left) / physics.room.size().x;
            if (box.body->GetType() != b2_staticBody || now < hang_seconds + wave_seconds * across) continue;
            box.body->SetType(b2_dynamicBody);
            const float way = std::cos(2.4f * static_cast<float>(i));
            box.body->SetLinearVelocity({-1.5f * way, 2.6f});
            box.body->SetAngularVelocity(std::copysign(2.5f, way) + 2.0f * way);
        }
    });
}
