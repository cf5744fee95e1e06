// 12a Fixed step: Box2D knocks a tower over, in steps of one length whatever the frame rate.
// Each frame is drawn between the last two steps. Try --rate 15, with and without --no-interpolate.
#include <box2d/box2d.h>

#include "common/lesson.hpp"
#include "common/mesh.hpp"
#include "common/program.hpp"

struct Settings {
    double rate = 60.0;
    bool interpolate = true;

    void describe(Options& options) {
        options.add("rate", rate, {5, 240, true}, "Steps of the physics in a second");
        options.add("interpolate", interpolate, "Draw between the last two steps");
        options.control("R", "start again");
    }
};

struct Block {
    b2Body* body;
    glm::vec2 half_size;
    glm::vec3 colour;
    glm::vec3 before;  // x, y and angle, one step ago
};

glm::vec3 pose_of(const b2Body* body) {
    return {body->GetPosition().x, body->GetPosition().y, body->GetAngle()};
}

class FixedStep : public Lesson {
public:
    explicit FixedStep(Settings& chosen) : settings(chosen) { build(); }

    void load_shaders() override {
        program = Program("12_gravity_gallery/block.vert", "12_gravity_gallery/block.frag");
    }

    void update(const Frame& frame) override {
        if (frame.input.pressed("R")) build();
        const double step_seconds = 1.0 / settings.rate;
        simulated_seconds = std::max(simulated_seconds, frame.time - 30.0);  // never try to catch up on hours
        while (simulated_seconds < frame.time) {
            for (Block& block : blocks) block.before = pose_of(block.body);
            world->Step(static_cast<float>(step_seconds), 8, 3);
            simulated_seconds += step_seconds;
        }
        // The physics is ahead of the frame, by less than one step.
        blend = static_cast<float>(1.0 - (simulated_seconds - frame.time) / step_seconds);
    }

    void draw(const Frame& frame) override {
        glClearColor(0.05f, 0.07f, 0.12f, 1.0f);
        glClear(GL_COLOR_BUFFER_BIT);
        program.use();
        program.set("clip_from_metres", frame.square_scale() / 2.5f);
        for (const Block& block : blocks) {
            program.set("pose", glm::mix(block.before, pose_of(block.body), settings.interpolate ? blend : 1.0f));
            program.set("half_size", block.half_size);
            program.set("colour", block.colour);
            square.draw(GL_TRIANGLE_STRIP);
        }
    }

private:
    b2Body* add_block(b2BodyType type, glm::vec2 centre, glm::vec2 half_size, glm::vec3 colour) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = {centre.x, centre.y};
        b2Body* body = world->CreateBody(&definition);

        b2PolygonShape shape;
        shape.SetAsBox(half_size.x, half_size.y);
        body->CreateFixture(&shape, 5.0f);  // the density, in kilograms to the square metre
        blocks.push_back({body, half_size, colour, pose_of(body)});
        return body;
    }

    void build() {
        world = std::make_unique<b2World>(b2Vec2(0.0f, -9.81f));
        blocks.clear();
        add_block(b2_staticBody, {0.0f, -3.0f}, {40.0f, 1.0f}, {0.03f, 0.04f, 0.07f});
        for (int storey = 0; storey < 7; ++storey) {
            const auto up = static_cast<float>(storey);
            const glm::vec3 colour = glm::mix(glm::vec3(0.03f, 0.3f, 0.6f), glm::vec3(0.2f, 0.8f, 0.6f), up / 6.0f);
            add_block(b2_dynamicBody, {1.0f, -1.735f + 0.515f * up}, {0.35f, 0.25f}, colour);
        }
        b2Body* thrown = add_block(b2_dynamicBody, {-4.0f, -1.0f}, {0.4f, 0.4f}, {1.0f, 0.4f, 0.06f});
        thrown->SetLinearVelocity({5.0f, 5.5f});
        thrown->SetAngularVelocity(-3.0f);
    }

    Settings& settings;
    std::unique_ptr<b2World> world;  // it owns the bodies
    std::vector<Block> blocks;
    double simulated_seconds = 0.0;
    float blend = 1.0f;
    Mesh square{std::vector<glm::vec2>{{-1, -1}, {1, -1}, {-1, 1}, {1, 1}}, {2}};
    Program program;
};

int main(int argc, char** argv) {
    return run<FixedStep, Settings>(argc, argv);
}
