#include "lessons/12_gravity_gallery/exhibition.hpp"

#include <cmath>

namespace {

constexpr float sag_metres = 0.26f;   // how far the sign's weight stretches its springs
constexpr double wave_seconds = 2.4;  // for the falling to cross the room

/// Pictures of equal area, except that a long strip is kept to twice the side of a square one.
glm::vec2 size_for(float aspect) {
    const glm::vec2 size(std::sqrt(aspect), 1.0f / std::sqrt(aspect));
    return size * std::min(1.0f, 2.0f / std::max(size.x, size.y));
}

struct Layout {
    std::vector<glm::vec2> centres;  // from the middle of the top edge
    glm::vec2 size{0.0f};
};

/// Sets boxes out like centred lines of text.
Layout in_rows(const std::vector<glm::vec2>& sizes, float longest_row) {
    Layout layout;
    for (std::size_t first = 0, end = 0; first < sizes.size(); first = end) {
        glm::vec2 row(0.0f);
        for (; end < sizes.size() && (end == first || row.x + sizes[end].x <= longest_row); ++end) {
            row = {row.x + sizes[end].x, std::max(row.y, sizes[end].y)};
        }
        float left = -0.5f * row.x;
        for (std::size_t i = first; i < end; left += sizes[i++].x) {
            layout.centres.emplace_back(left + 0.5f * sizes[i].x, -layout.size.y - 0.5f * row.y);
        }
        layout.size = {std::max(layout.size.x, row.x), layout.size.y + row.y};
    }
    return layout;
}

}  // namespace

Exhibition::Exhibition(const Room& room, const std::vector<float>& aspects, float sign_aspect, float border)
    : physics(room) {
    hang_sign(sign_aspect);
    hang_pictures(aspects, border);
}

void Exhibition::hang_sign(float aspect) {
    const float half_height = std::min(0.16f, 0.36f * physics.room.size().x / aspect);
    const glm::vec2 half_size(aspect * half_height, half_height);
    const glm::vec2 centre(physics.room.centre().x, physics.room.ceiling - sag_metres - half_size.y);
    sign = {&physics.add_box({centre}, half_size + 0.02f), half_size};

    b2Body* body = sign.box->body;
    body->SetLinearDamping(0.8f);
    body->GetFixtureList()->SetFriction(0.0f);  // so that a picture that lands on it slides off
    b2Filter filter;
    filter.maskBits = ~Physics::wall_category & 0xFFFF;  // so that it cannot jam against the ceiling
    body->GetFixtureList()->SetFilterData(filter);

    for (const int side : {0, 1}) {
        const glm::vec2 eye = sign.box->half_size * glm::vec2(side == 0 ? -0.75f : 0.75f, 1.0f);
        springs[side] = {centre + eye + glm::vec2(0.0f, sag_metres + 0.05f), eye};

        b2DistanceJointDef spring;
        spring.Initialize(physics.ground, body, to_box2d(springs[side].hook), to_box2d(centre + eye));
        spring.length -= sag_metres;  // its length with no load
        spring.minLength = 0.0f;
        spring.maxLength = b2_maxFloat;
        spring.stiffness = 0.5f * body->GetMass() * 9.81f / sag_metres;  // each spring holds half the weight
        spring.damping = 0.8f * body->GetMass();
        physics.world.CreateJoint(&spring);
    }
}

void Exhibition::hang_pictures(const std::vector<float>& aspects, float border) {
    constexpr float gap = 0.2f;
    std::vector<glm::vec2> spaces;
    spaces.reserve(aspects.size());
    for (const float aspect : aspects) spaces.push_back(size_for(aspect) + 2.0f * border + gap);

    // Try longer and longer rows, and keep those that let the pictures be largest.
    const float top = sign.box->shown.centre.y - sign.box->half_size.y - 0.06f;
    const glm::vec2 wall(0.95f * physics.room.size().x, top - physics.room.floor - 0.3f);
    Layout best;
    float metres = 0.0f;
    for (int trial = 0; trial < 200; ++trial) {
        const Layout layout = in_rows(spaces, std::pow(1.03f, static_cast<float>(trial)));
        const glm::vec2 fit = wall / layout.size;
        if (std::min(fit.x, fit.y) > metres) metres = std::min(fit.x, fit.y), best = layout;
    }
    metres = std::min(metres, 1.0f);  // a lone picture needs room to turn

    const glm::vec2 origin(physics.room.centre().x, top - 0.5f * (wall.y - metres * best.size.y));
    for (std::size_t i = 0; i < aspects.size(); ++i) {
        const glm::vec2 half_size = 0.5f * metres * size_for(aspects[i]);
        Box& box = physics.add_box({origin + metres * best.centres[i]}, half_size + metres * border, b2_staticBody);
        pictures.push_back({&box, half_size});
    }
}

void Exhibition::advance_to(double seconds, double hang_seconds) {
    physics.advance_to(seconds, [&](double now) {
        for (std::size_t i = 0; i < pictures.size(); ++i) {
            const Box& box = *pictures[i].box;
            const float across = (box.before.centre.x - physics.room.left) / physics.room.size().x;
            if (box.body->GetType() != b2_staticBody || now < hang_seconds + wave_seconds * across) continue;
            // Each leaves its nail with a hop and a twist, one way or the other.
            box.body->SetType(b2_dynamicBody);
            const float way = std::cos(2.4f * static_cast<float>(i));
            box.body->SetLinearVelocity({-1.5f * way, 2.6f});
            box.body->SetAngularVelocity(std::copysign(2.5f, way) + 2.0f * way);
        }
    });
}
