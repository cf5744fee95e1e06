// The calls to Box2D: walls, boxes, steps, and a hand to drag with.
#include "lessons/12_gravity_gallery/physics.hpp"

static b2PolygonShape box_shape(glm::vec2 half_size, glm::vec2 centre = glm::vec2(0.0f)) {
    const glm::vec2 core = glm::max(half_size - b2_polygonRadius, b2_linearSlop);
    b2PolygonShape shape;
    shape.SetAsBox(core.x, core.y, to_box2d(centre), 0.0f);
    return shape;
}

Physics::Physics(const Room& walls) : room(walls) {
    constexpr float wall_metres = 2.0f;
    const b2BodyDef fixed;
    ground = world.CreateBody(&fixed);
    const glm::vec2 half_room = 0.5f * room.size();
    for (const glm::vec2 side : {glm::vec2(-1, 0), glm::vec2(1, 0), glm::vec2(0, -1), glm::vec2(0, 1)}) {
        const glm::vec2 half_size = glm::mix(half_room + wall_metres, glm::vec2(0.5f * wall_metres), glm::abs(side));
        const b2PolygonShape shape = box_shape(half_size, room.centre() + side * (half_room + half_size));
        b2FixtureDef wall;
        wall.shape = &shape;
        wall.friction = 0.7f;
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
    fixture.density = 5.0f;
    fixture.friction = 0.6f;
    fixture.restitution = 0.15f;
    body->CreateFixture(&fixture);
    return boxes.emplace_back(Box{body, half_size, pose, pose});
}

void Physics::advance_to(double seconds, const std::function<void(double)>& before_step) {
    simulated_seconds = std::max(simulated_seconds, seconds - 30.0);  // never try to catch up on hours
    while (simulated_seconds < seconds) {
        if (before_step) before_step(simulated_seconds);
        for (Box& box : boxes) box.before = {to_glm(box.body->GetPosition()), box.body->GetAngle()};
        world.Step(static_cast<float>(step_seconds), 8, 3);
        simulated_seconds += step_seconds;
    }
    const auto blend = static_cast<float>(1.0 - (simulated_seconds - seconds) / step_seconds);
    for (Box& box : boxes) {
        box.shown = {glm::mix(box.before.centre, to_glm(box.body->GetPosition()), blend),
                     glm::mix(box.before.radians, box.body->GetAngle(), blend)};
    }
}

std::vector<std::array<glm::vec2, 4>> Physics::outlines() const {
    std::vector<std::array<glm::vec2, 4>> all;
    for (const Box& box : boxes) {
        const auto& shape = *static_cast<const b2PolygonShape*>(box.body->GetFixtureList()->GetShape());
        auto& corners = all.emplace_back();
        for (std::size_t i = 0; i < corners.size(); ++i) {
            const glm::vec2 core = to_glm(shape.m_vertices[i]);
            corners[i] = box.shown.world_from_local(core + shape.m_radius * glm::sign(core));
        }
    }
    return all;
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
    spring.collideConnected = true;
    spring.target = to_box2d(place);
    spring.maxForce = 500.0f * found->body->GetMass();
    b2LinearStiffness(spring.stiffness, spring.damping, 6.0f, 0.8f, spring.bodyA, spring.bodyB);
    hand = static_cast<b2MouseJoint*>(world.CreateJoint(&spring));
}

void Physics::drag_to(glm::vec2 place) {
    if (!hand) return;
    hand->SetTarget(to_box2d(glm::clamp(place, {room.left, room.floor}, {room.right, room.ceiling})));
    hand->GetBodyB()->SetAngularDamping(4.0f);
    hand->GetBodyB()->SetAwake(true);
}

void Physics::let_go() {
    if (!hand) return;
    hand->GetBodyB()->SetAngularDamping(0.0f);
    world.DestroyJoint(hand);
    hand = nullptr;
}
