#include "lessons/12_gravity_gallery/physics.hpp"

#include <utility>

namespace {

constexpr double longest_catch_up_seconds = 30.0;  // by then everything has come to rest
constexpr float wall_metres = 2.0f;                // too thick for anything to be pushed through

/// Box2D wraps each polygon in a skin a centimetre thick, which would show as a gap between boxes at rest.
b2PolygonShape box_shape(glm::vec2 half_size, glm::vec2 centre = glm::vec2(0.0f)) {
    const glm::vec2 core = glm::max(half_size - b2_polygonRadius, b2_linearSlop);
    b2PolygonShape shape;
    shape.SetAsBox(core.x, core.y, to_box2d(centre), 0.0f);
    return shape;
}

Pose pose_of(const b2Body& body) {
    return {to_glm(body.GetPosition()), body.GetAngle()};
}

}  // namespace

Physics::Physics(const Room& walls) : room(walls) {
    const b2BodyDef fixed;
    ground = world.CreateBody(&fixed);
    const glm::vec2 half_room = 0.5f * room.size();
    for (const glm::vec2 side : {glm::vec2(-1, 0), glm::vec2(1, 0), glm::vec2(0, -1), glm::vec2(0, 1)}) {
        const glm::vec2 half_size = glm::mix(half_room + wall_metres, glm::vec2(0.5f * wall_metres), glm::abs(side));
        const b2PolygonShape shape = box_shape(half_size, room.centre() + side * (half_room + half_size));
        b2FixtureDef wall;
        wall.shape = &shape;
        wall.friction = 0.7f;
        wall.filter.categoryBits = wall_category;
        ground->CreateFixture(&wall);
    }
}

Box& Physics::add_box(Pose pose, glm::vec2 half_size, b2BodyType type) {
    b2BodyDef definition;
    definition.type = type;
    definition.position = to_box2d(pose.centre);
    definition.angle = pose.radians;
    b2Body* body = world.CreateBody(&definition);

    const b2PolygonShape shape = box_shape(half_size);
    b2FixtureDef fixture;
    fixture.shape = &shape;
    fixture.density = 5.0f;  // kilograms to the square metre
    fixture.friction = 0.6f;
    fixture.restitution = 0.15f;
    body->CreateFixture(&fixture);
    return boxes.emplace_back(Box{body, half_size, pose, pose});
}

void Physics::set_gravity(glm::vec2 metres_per_second_squared) {
    if (metres_per_second_squared == to_glm(world.GetGravity())) return;
    world.SetGravity(to_box2d(metres_per_second_squared));
    for (const Box& box : boxes) box.body->SetAwake(true);  // a body at rest sleeps, and would not notice
}

void Physics::advance_to(double seconds, const std::function<void(double)>& before_step) {
    simulated_seconds = std::max(simulated_seconds, seconds - longest_catch_up_seconds);
    while (simulated_seconds < seconds) {
        if (before_step) before_step(simulated_seconds);
        for (Box& box : boxes) box.before = pose_of(*box.body);
        world.Step(static_cast<float>(step_seconds), 8, 3);
        simulated_seconds += step_seconds;
    }
    const auto blend = static_cast<float>(1.0 - (simulated_seconds - seconds) / step_seconds);
    for (Box& box : boxes) {
        const Pose after = pose_of(*box.body);
        box.shown = {glm::mix(box.before.centre, after.centre, blend),
                     glm::mix(box.before.radians, after.radians, blend)};
    }
}

void Physics::grab(glm::vec2 place) {
    let_go();
    const auto is_there = [&](const Box& box) { return box.body->GetFixtureList()->TestPoint(to_box2d(place)); };
    const auto found = std::ranges::find_if(boxes, is_there);
    if (found == boxes.end()) return;
    found->body->SetType(b2_dynamicBody);

    b2MouseJointDef spring;
    spring.bodyA = ground;
    spring.bodyB = found->body;
    spring.collideConnected = true;  // or else it could be dragged through the walls, which are bodyA
    spring.target = to_box2d(place);
    spring.maxForce = 500.0f * found->body->GetMass();
    b2LinearStiffness(spring.stiffness, spring.damping, 6.0f, 0.8f, spring.bodyA, spring.bodyB);
    hand = static_cast<b2MouseJoint*>(world.CreateJoint(&spring));
}

void Physics::drag_to(glm::vec2 place) {
    if (!hand) return;
    hand->SetTarget(to_box2d(glm::clamp(place, {room.left, room.floor}, {room.right, room.ceiling})));
    // Fingers have friction: without it a box held by a corner would swing for ever.
    hand->GetBodyB()->SetAngularDamping(4.0f);
    hand->GetBodyB()->SetAwake(true);
}

void Physics::let_go() {
    if (!hand) return;
    hand->GetBodyB()->SetAngularDamping(0.0f);
    world.DestroyJoint(std::exchange(hand, nullptr));
}

std::vector<std::array<glm::vec2, 4>> Physics::outlines() const {
    std::vector<std::array<glm::vec2, 4>> all;
    for (const Box& box : boxes) {
        const auto& shape = *static_cast<const b2PolygonShape*>(box.body->GetFixtureList()->GetShape());
        std::ranges::transform(shape.m_vertices, shape.m_vertices + 4, all.emplace_back().begin(), [&](b2Vec2 core) {
            return box.shown.world_from_local(to_glm(core) + shape.m_radius * glm::sign(to_glm(core)));
        });
    }
    return all;
}
